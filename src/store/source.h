// Where an entry comes from. What storage holds needs no saving, unless this window knows better.
// A window's own note of what it showed stands, even against a later one from another window.
#ifndef TTT_STORE_SOURCE_H
#define TTT_STORE_SOURCE_H

typedef enum { FROM_HERE, FROM_STORAGE, FROM_FILE, FROM_OWN_NOTE } Source;

#endif
