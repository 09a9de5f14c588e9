#pragma once

#include "tests/support/TestData.h"

#include <QString>

namespace raptor::test {

/// referenceData() and ownData() as Qt takes them.
inline QString reference(const std::filesystem::path& relative) {
    return QString::fromStdU16String(std::filesystem::absolute(referenceData(relative)).u16string());
}

inline QString own(const std::filesystem::path& relative) {
    return QString::fromStdU16String(ownData(relative).u16string());
}

} // namespace raptor::test
