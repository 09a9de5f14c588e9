#include "tests/layers/SourceTree.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <functional>
#include <set>

namespace raptor::test {
namespace {

using Folders = std::vector<std::string>;

// Each of these may include the folders before it.
const Folders withoutQt{"core/base",    "core/format", "core/project",    "core/edit",  "core/merge",     "core/mod",
                        "core/sound",   "core/sim",    "core/render",     "core/menus", "core/catalogue", "core/pilot",
                        "core/terrain", "core/check",  "core/encounters", "core/demo",  "core/review"};
const Folders withoutWidgets{"core/files", "core/store", "core/exchange", "core/modding", "core/playtest"};
const Folders windowBase{"widgets/kit", "widgets/commands", "widgets/document", "widgets/shared"};
// These never include each other.
const Folders workspaces{"widgets/level",    "widgets/enemies",  "widgets/tiles", "widgets/music", "widgets/archive",
                         "widgets/problems", "widgets/versions", "widgets/mods",  "widgets/play",  "widgets/playtest"};

bool isAmong(const Folders& folders, const std::string& folder) {
    return std::ranges::count(folders, folder) > 0;
}

Folders joined(std::initializer_list<Folders> lists) {
    Folders all;
    for (const Folders& list : lists) {
        all.insert(all.end(), list.begin(), list.end());
    }
    return all;
}

/// Empty for a folder that has no place yet.
Folders allowedFor(const std::string& folder) {
    Folders chain = joined({withoutQt, withoutWidgets, windowBase});
    if (folder == "widgets/kit" || folder == "app/mapa") {
        return {"core/base", "core/files", folder};
    }
    if (folder == "app/tool") {
        return joined({withoutQt, withoutWidgets, {folder}});
    }
    if (folder == "app/editor") {
        return joined({chain, workspaces, {folder}});
    }
    if (isAmong(workspaces, folder)) {
        return joined({chain, {folder}});
    }
    return isAmong(chain, folder) ? Folders(chain.begin(), std::ranges::find(chain, folder) + 1) : Folders();
}

bool isAllowed(const std::string& folder, const std::string& include) {
    const Folders allowed = allowedFor(folder);
    if (include.starts_with('Q') || (include.starts_with('q') && include.ends_with(".h"))) {
        const bool isWidget = include.ends_with("Widget") || include.ends_with("Dialog") || include == "QApplication";
        return !isAmong(withoutQt, folder) && !(isWidget && isAmong(withoutWidgets, folder));
    }
    const bool isOurs = std::ranges::any_of(std::array{"core/", "widgets/", "app/", "tests/", "."},
                                            [&](const char* top) { return include.starts_with(top); });
    return isOurs ? isAmong(allowed, folderOf(include)) : !allowed.empty();
}

} // namespace

SourceTree readSourceTree(const std::filesystem::path& root) {
    SourceTree tree;
    for (const char* top : {"core", "widgets", "app"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root / top)) {
            if (entry.path().extension() != ".h" && entry.path().extension() != ".cpp") {
                continue;
            }
            SourceFile& source = tree[entry.path().lexically_relative(root).generic_string()];
            std::ifstream file(entry.path());
            for (std::string line; std::getline(file, line); ++source.lines) {
                if (const std::string start = "#include "; line.starts_with(start)) {
                    const std::size_t first = start.size() + 1;
                    source.includes.push_back(line.substr(first, line.find_first_of("\">", first) - first));
                }
            }
        }
    }
    return tree;
}

std::string folderOf(const std::string& path) {
    return path.substr(0, path.find('/', path.find('/') + 1));
}

std::vector<std::string> wrongIncludes(const SourceTree& tree) {
    std::vector<std::string> found;
    for (const auto& [path, file] : tree) {
        for (const std::string& include : file.includes) {
            if (!isAllowed(folderOf(path), include)) {
                found.push_back(path + " may not include " + include);
            }
        }
    }
    return found;
}

std::vector<std::string> includeCycles(const SourceTree& tree) {
    std::vector<std::string> found;
    std::set<std::string> entered;
    std::set<std::string> left;
    const std::function<void(const std::string&)> visit = [&](const std::string& path) {
        if (!tree.contains(path) || !entered.insert(path).second) {
            return;
        }
        for (const std::string& include : tree.at(path).includes) {
            if (entered.contains(include) && !left.contains(include)) {
                found.push_back(path + " includes " + include + ", which leads back to it");
            }
            visit(include);
        }
        left.insert(path);
    };
    for (const auto& [path, file] : tree) {
        visit(path);
    }
    return found;
}

} // namespace raptor::test
