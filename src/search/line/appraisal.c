#include "search/line/appraisal.h"

#include "base/numbers.h"

// A shape on its own counts as paired with NO_ROOM.
static int pair_term(int shape, int other) {
    int high = greater(shape, other);
    return high * (high + 1) / 2 + lesser(shape, other);
}

int combination_terms(int combination, int terms[MAX_SQUARE_TERMS]) {
    Shape shapes[DIRECTIONS];
    int count = 0;
    for (int i = 0; i < DIRECTIONS; i++, combination /= SHAPES) {
        shapes[i] = combination % SHAPES;
        if (shapes[i] != NO_ROOM)
            terms[count++] = pair_term(shapes[i], NO_ROOM);
        for (int j = 0; j < i; j++)
            if (shapes[i] > ROOM && shapes[j] > ROOM)
                terms[count++] = pair_term(shapes[i], shapes[j]);
    }
    terms[count++] = THREAT_TERMS + threat_of_shapes(shapes);
    return count;
}

Appraisal appraise(int combination) {
    int terms[MAX_SQUARE_TERMS], count = combination_terms(combination, terms);
    Threat threat = terms[count - 1] - THREAT_TERMS;
    Appraisal appraisal = threat >= DOUBLE_THREE ? (Appraisal)threat << THREAT_SHIFT : 0;
    for (int role = WAITING; role <= MOVING; role++) {
        int worth = 0, urgency = 0;
        // A taken square is worth nothing.
        for (int i = 0; i < count && combination != 0; i++) {
            worth += WEIGHTS[terms[i]].worth[role];
            urgency += WEIGHTS[terms[i]].urgency[role];
        }
        worth = clamp(worth + WORTH_BIAS, 1, 2 * WORTH_BIAS);
        urgency = clamp(urgency / (URGENCY_WEIGHT_UNIT / URGENCY_UNIT), INT8_MIN, INT8_MAX);
        appraisal |= (Appraisal)worth << role * WORTH_BITS | (Appraisal)(uint8_t)urgency
                                                                 << (URGENCY_SHIFT + 8 * role);
    }
    return appraisal;
}
