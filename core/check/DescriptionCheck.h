#pragma once

#include "core/check/Checker.h"

namespace raptor {

inline constexpr auto descriptionItem = "FILE_ID_DIZ";

/// The registered DOS game quits unless its item FILE_ID_DIZ begins as the file FILE_ID.DIZ does, which is `file`.
std::optional<Problem> checkDescription(const Project& project, ByteView file, Target target = Target::Both);

} // namespace raptor
