// How people choose among options, where the rules leave it open. The network learned with these
// habits, and its rollouts keep them.
#pragma once

#include "hand/options.h"

// The options as a person would see them: the usual card of each run, and no idle blind nil.
Options usual_options(const Hand *hand);
