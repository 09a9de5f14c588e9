#pragma once

#include "core/base/Error.h"
#include "core/project/Project.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <string>

namespace raptor::test {

/// Under the sanitizers everything takes ten times as long, so long tests take fewer turns there.
inline constexpr bool isSanitized = RAPTOR_SANITIZED;

/// A path below `$RAPTOR_TEST_DATA`, or below `../shared/data` beside the checkout.
std::filesystem::path referenceData(const std::filesystem::path& relative = {});
/// A path below the checkout's `tests/data`.
std::filesystem::path ownData(const std::filesystem::path& relative = {});

Bytes readFile(const std::filesystem::path& path);
void writeFile(const std::filesystem::path& path, ByteView data);
std::string readGzippedText(const std::filesystem::path& path);
/// The rows of a tab-separated file, without its header.
std::vector<std::vector<std::string>> readTsv(const std::filesystem::path& path);

/// Reads the upper-case archives of a folder.
Project readProject(const std::filesystem::path& folder);

/// The text of the Error that `work` throws, or "no error".
template <typename Work>
std::string errorOf(Work&& work) {
    try {
        std::forward<Work>(work)();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

testing::AssertionResult contains(std::string_view text, std::string_view part);

} // namespace raptor::test

/// Skips the test, visibly, where the reference data is absent.
#define REQUIRE_REFERENCE_DATA(relative)                                                                               \
    if (!std::filesystem::exists(raptor::test::referenceData(relative)))                                               \
    GTEST_SKIP() << "needs " << raptor::test::referenceData(relative) << "; set RAPTOR_TEST_DATA"
