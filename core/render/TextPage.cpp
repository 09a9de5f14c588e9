#include "core/render/TextPage.h"

#include <algorithm>

namespace raptor {
namespace {

/// `stem`, one or more digits, then "_TXT".
bool isNumbered(std::string_view name, std::string_view stem) {
    const std::size_t end = name.find_first_not_of("0123456789", stem.size());
    return name.starts_with(stem) && end != name.npos && end > stem.size() && name.substr(end) == "_TXT";
}

bool isHelpPage(const Project& project, ItemId text) {
    const std::optional<ItemId> start = project.locate("STARTHELP");
    const std::optional<ItemId> end = project.locate("ENDHELP");
    return start && end && *start < text && text < *end;
}

} // namespace

// The fonts and areas are those of the text fields in the game's window items (`*_SWD`).
TextPage textPageOf(const Project& project, ItemId text) {
    const Item* item = project.item(text);
    const std::string name = item ? toUpperAscii(item->name()) : "";
    if (isHelpPage(project, text)) {
        return {.area = {11, 31, 298, 149}};
    }
    if (isNumbered(name, "ITEM") || isNumbered(name, "HAR")) {
        return {.font = "SYSTEM_FNT", .area = {128, 37, 163, 86}};
    }
    if (isNumbered(name, "END")) {
        return {.area = {12, 11, 299, 178}, .colour = 82};
    }
    if (name == "CREDITS_TXT") {
        return {.area = {1, 2, 318, 197}};
    }
    if (name == "ORDER_TXT") {
        return {.area = {184, 5, 134, 135}};
    }
    if (name == "ATENTION_TXT" || !name.ends_with("_TXT")) {
        return {.font = "SYSTEM_FNT", .isDrawnByGame = false};
    }
    return {};
}

} // namespace raptor
