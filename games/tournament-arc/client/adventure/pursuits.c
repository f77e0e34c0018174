#include "client/adventure/pursuits.h"

const Pursuit *const pursuits[] = {
    &work_pursuit,    &shop_pursuit,        &market_pursuit,     &guild_pursuit,    &land_pursuit,
    &brewing_pursuit, &cultivation_pursuit, &wayfinding_pursuit, &ambience_pursuit, NULL,
};
