#include "core/edit/GraphicNames.h"

#include "core/project/Bank.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace raptor {
namespace {

constexpr std::string_view pictureSuffix = "_PIC";
constexpr std::size_t longestName = ItemName::fieldSize - 1;
constexpr std::size_t longestStem = longestName - pictureSuffix.size();

std::string_view withoutSuffix(std::string_view name) {
    return name.ends_with(pictureSuffix) ? name.substr(0, name.size() - pictureSuffix.size()) : name;
}

std::string_view shortened(std::string_view stem, std::size_t length) {
    stem = stem.substr(0, length);
    return stem.substr(0, stem.find_last_not_of('_') + 1);
}

std::string_view baseNameOf(std::string_view path) {
    path = path.substr(0, path.find_last_not_of("/\\") + 1);
    path = path.substr(path.find_last_of("/\\") + 1);
    const std::size_t dot = path.rfind('.');
    return dot == 0 ? path : path.substr(0, dot);
}

/// "_B" for 1, .., "_Z", "_BA". Letters, because a number would read as a frame of the original.
std::string copyTag(int copy) {
    constexpr int letters = 26;
    std::string tag;
    for (; copy > 0; copy /= letters) {
        tag.insert(tag.begin(), static_cast<char>('A' + copy % letters));
    }
    return "_" + tag;
}

} // namespace

std::string graphicNameFrom(std::string_view fileName) {
    std::string words;
    for (const char character : toUpperAscii(baseNameOf(fileName))) {
        if ((character >= 'A' && character <= 'Z') || (character >= '0' && character <= '9')) {
            words += character;
        } else if (!words.empty() && words.back() != '_') {
            words += '_';
        }
    }
    const std::string_view stem = shortened(withoutSuffix(shortened(words, words.size())), longestStem);
    return fmt::format("{}{}", stem.empty() ? "ENEMY" : stem, pictureSuffix);
}

std::string frameName(std::string_view graphic, int frame) {
    if (frame == 0) {
        return std::string(graphic);
    }
    const std::string_view stem = withoutSuffix(graphic);
    const std::string ending = fmt::format("{}{}", frame + 1, graphic.substr(stem.size()));
    return fmt::format("{}{}", stem.substr(0, longestName - ending.size()), ending);
}

std::vector<ItemName> uniqueGraphicNames(const Project& project, std::string_view wanted, int count) {
    // A type whose picture is missing must not pick up the new one by chance.
    std::set<std::string> namedByTypes;
    for (const Bank& bank : Banks(project)) {
        for (int index = 0; index < bank.typeCount(); ++index) {
            namedByTypes.insert(toUpperAscii(bank.type(index)->iname.text()));
        }
    }
    const std::string original = graphicNameFrom(wanted);
    std::string graphic = original;
    for (int copy = 1;; ++copy) {
        std::set<std::string> taken = namedByTypes;
        std::vector<ItemName> names;
        while (countOf(names) < count) {
            const std::string name = frameName(graphic, countOf(names));
            if (project.locate(name) || !taken.insert(name).second) {
                break;
            }
            names.emplace_back(name);
        }
        if (countOf(names) >= count) {
            return names;
        }
        // Leaves room for the frame numbers, which would otherwise cut off the tag.
        const std::string tag = copyTag(copy);
        const std::size_t digits = count > 1 ? std::to_string(count).size() : 0;
        graphic = fmt::format("{}{}{}", shortened(withoutSuffix(original), longestStem - tag.size() - digits), tag,
                              pictureSuffix);
    }
}

} // namespace raptor
