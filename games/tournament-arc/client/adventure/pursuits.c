#include "client/adventure/pursuits.h"

const Pursuit *const pursuits[] = {
    NULL,
};
