#pragma once

#include "core/check/Checker.h"

namespace raptor::check {

/// checkLevel(), which gives up between two flights once `cancel` is set.
std::optional<std::vector<Problem>> checkLevelUnlessCancelled(const Project& project, std::string_view map,
                                                              Target target, const std::atomic<bool>* cancel);

} // namespace raptor::check
