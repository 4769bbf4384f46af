#ifndef TTT_STORE_SOURCE_H
#define TTT_STORE_SOURCE_H

// Where an entry comes from. What storage holds needs no saving, unless this window knows better.
typedef enum { FROM_HERE, FROM_STORAGE, FROM_FILE } Source;

#endif
