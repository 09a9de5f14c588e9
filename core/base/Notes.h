#pragma once

#include <string>
#include <vector>

namespace raptor {

/// What an import or export lost, changed or doubts: one line each, for the user.
using Notes = std::vector<std::string>;

} // namespace raptor
