#include "core/encounters/TypeProfile.h"
