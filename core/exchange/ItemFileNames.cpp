#include "core/exchange/ItemFileNames.h"

#include "core/project/FrameRun.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <set>

namespace raptor {
namespace {

/// Windows takes these for devices, whatever extension follows.
bool isReserved(std::string_view upper) {
    const bool isPort = upper.size() == 4 && (upper.starts_with("COM") || upper.starts_with("LPT"));
    return (isPort && upper[3] >= '0' && upper[3] <= '9') || upper == "CON" || upper == "PRN" || upper == "AUX" ||
           upper == "NUL";
}

/// It has neither "+" nor "~", so what is added with those cannot make two names equal.
std::string safeName(std::string_view name) {
    const auto isSafe = [](char character) {
        return (character >= '0' && character <= '9') || (character >= 'A' && character <= 'Z') ||
               (character >= 'a' && character <= 'z');
    };
    std::string safe(name.empty() ? "unnamed" : name);
    std::ranges::replace_if(safe, std::not_fn(isSafe), '_');
    return isReserved(toUpperAscii(safe)) ? safe + '_' : safe;
}

/// How many items are named after this one: itself, its further frames, and the unnamed items after those.
int familySize(const Project& project, ItemId head) {
    int size = frameRunOf(project, head).count;
    while (project.item(head + size) && project.item(head + size)->name().empty()) {
        ++size;
    }
    return size;
}

} // namespace

std::map<ItemId, std::string> itemFileNames(const Project& project) {
    std::map<ItemId, std::string> names;
    std::set<std::string> taken;
    for (int archive = 0; archive < archiveCount; ++archive) {
        for (ItemId head{archive, 0}; const Item* item = project.item(head);) {
            std::string base = safeName(item->name());
            if (!taken.insert(toUpperAscii(base)).second) {
                base += fmt::format("~{}-{}", head.archive, head.index);
            }
            // Equal widths, and a number for the first frame too, make the files sort in the archive's order.
            const int size = familySize(project, head);
            const std::size_t digits = std::to_string(size - 1).size();
            const bool hasFrames = continuesRun(project, head + 1);
            for (int distance = 0; distance < size; ++distance) {
                names[head + distance] =
                    distance == 0 && !hasFrames ? base : fmt::format("{}+{:0{}}", base, distance, digits);
            }
            head.index += size;
        }
    }
    return names;
}

} // namespace raptor
