#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace raptor::test {

struct SourceFile {
    std::vector<std::string> includes;
    int lines = 0;
};

/// By path from the root, as includes write it.
using SourceTree = std::map<std::string, SourceFile>;

/// The files of the product, without the tests.
SourceTree readSourceTree(const std::filesystem::path& root);
/// "core/sound" for "core/sound/opl/Tuning.h"
std::string folderOf(const std::string& path);

std::vector<std::string> wrongIncludes(const SourceTree& tree);
std::vector<std::string> includeCycles(const SourceTree& tree);

} // namespace raptor::test
