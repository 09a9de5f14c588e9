#include "tests/layers/SourceTree.h"
#include "tests/support/TestData.h"

namespace raptor::test {
namespace {

using Findings = std::vector<std::string>;

const SourceTree& checkout() {
    static const SourceTree tree = readSourceTree(ownData().parent_path().parent_path().parent_path());
    return tree;
}

TEST(Layers, IncludesGoOneWay) {
    ASSERT_TRUE(checkout().contains("core/base/Error.h"));
    EXPECT_EQ(wrongIncludes(checkout()), Findings());
}

TEST(Layers, NoFilesIncludeEachOther) {
    EXPECT_EQ(includeCycles(checkout()), Findings());
}

TEST(Layers, HeaderNamesAreDistinct) {
    std::map<std::string, std::string> seen;
    for (const auto& [path, file] : checkout()) {
        if (path.ends_with(".h")) {
            const auto [first, isNew] = seen.emplace(path.substr(path.rfind('/')), path);
            EXPECT_TRUE(isNew) << path << " has the name of " << first->second;
        }
    }
}

TEST(Layers, NoFolderOfCoreOutgrowsItsJob) {
    std::map<std::string, int> lines;
    for (const auto& [path, file] : checkout()) {
        lines[folderOf(path)] += file.lines;
    }
    for (const auto& [folder, count] : lines) {
        EXPECT_TRUE(!folder.starts_with("core/") || count <= 6000) << folder << " has " << count << " lines";
    }
}

TEST(Layers, EachKindOfWrongIncludeIsFound) {
    const auto isRefused = [](const std::string& file, const std::string& include) {
        return wrongIncludes({{file, {.includes = {include}}}}).size() == 1;
    };
    EXPECT_FALSE(isRefused("core/edit/A.cpp", "core/project/B.h"));
    EXPECT_FALSE(isRefused("core/files/A.cpp", "QImage"));
    EXPECT_TRUE(isRefused("core/project/A.cpp", "core/edit/B.h"));
    EXPECT_TRUE(isRefused("core/mod/A.cpp", "QString"));
    EXPECT_TRUE(isRefused("core/store/A.cpp", "QWidget"));
    EXPECT_TRUE(isRefused("widgets/kit/A.cpp", "core/project/B.h"));
    EXPECT_TRUE(isRefused("widgets/tiles/A.cpp", "widgets/level/B.h"));
    EXPECT_TRUE(isRefused("app/tool/A.cpp", "widgets/kit/B.h"));
    EXPECT_TRUE(isRefused("app/mapa/A.cpp", "core/format/B.h"));
    EXPECT_TRUE(isRefused("core/unlisted/A.cpp", "vector"));
}

TEST(Layers, ACycleIsFound) {
    const SourceTree tree{{"core/base/A.h", {.includes = {"core/base/B.h"}}},
                          {"core/base/B.h", {.includes = {"core/base/C.h"}}},
                          {"core/base/C.h", {.includes = {"core/base/A.h"}}}};
    EXPECT_EQ(includeCycles(tree), Findings{"core/base/C.h includes core/base/A.h, which leads back to it"});
}

} // namespace
} // namespace raptor::test
