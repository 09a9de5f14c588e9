#include "core/merge/MenuNotes.h"

#include "core/base/Error.h"
#include "core/format/CodePage437.h"
#include "core/format/Font.h"
#include "core/format/MenuFields.h"
#include "core/format/Text.h"
#include "core/project/ItemUses.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace raptor {
namespace {

using Clauses = std::vector<std::string>;

void addNameClause(Clauses& clauses, std::string_view what, const ItemName& before, const ItemName& after) {
    const auto shown = [](const ItemName& name) { return name.text().empty() ? "none" : name.printable(); };
    if (before.text() != after.text()) {
        clauses.push_back(fmt::format("{} {} to {}", what, shown(before), shown(after)));
    }
}

template <typename Record>
Clauses partClauses(const Record& before, const Record& after, std::span<const Field<Record>> numbers) {
    Clauses clauses;
    if (before.x != after.x || before.y != after.y) {
        clauses.push_back(fmt::format("moved from ({}, {}) to ({}, {})", before.x, before.y, after.x, after.y));
    }
    if (before.w != after.w || before.h != after.h) {
        clauses.push_back(fmt::format("size {}x{} to {}x{}", before.w, before.h, after.w, after.h));
    }
    addNameClause(clauses, "picture", before.picture, after.picture);
    for (const Field<Record>& number : numbers) {
        const auto shown = [&](const Record& record) {
            const int value = record.*number.member;
            const std::string_view label = labelOf(number.info.choices, value);
            return label.empty() ? std::to_string(value) : fmt::format("\"{}\"", label);
        };
        if (number.info.subject != Subject::Place && before.*number.member != after.*number.member) {
            const std::string_view label = number.info.label;
            clauses.push_back(fmt::format("{:c}{} {} to {}", label.front() - 'A' + 'a', label.substr(1), shown(before),
                                          shown(after)));
        }
    }
    return clauses;
}

std::string quotedText(const Menu& menu, const MenuField& field) {
    std::string text = menu.textOf(field);
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' '; }, '?');
    return '"' + text + '"';
}

Clauses fieldClauses(const Menu& before, const MenuField& old, const Menu& after, const MenuField& now) {
    const bool isRetyped = before.textOf(old) != after.textOf(now);
    // Room that only grew to fit the text goes without saying.
    MenuField told = now;
    if (isRetyped && now.capacity == countOf(after.rawTextOf(now)) + 1) {
        told.capacity = old.capacity;
    }
    Clauses clauses = partClauses(old, told, menuFieldNumbers());
    addNameClause(clauses, "font", old.font, now.font);
    if (isRetyped) {
        clauses.push_back(fmt::format("text {} to {}", quotedText(before, old), quotedText(after, now)));
    }
    return clauses;
}

Clauses menuClauses(const Menu& before, const Menu& after) {
    Clauses clauses;
    if (const Clauses own = partClauses(before, after, menuNumbers()); !own.empty()) {
        clauses.push_back(fmt::to_string(fmt::join(own, ", ")));
    }
    const auto add = [&](int number, const MenuField& field, std::string_view what) {
        const std::string label = field.label.text().empty() ? "" : " " + field.label.printable();
        clauses.push_back(fmt::format("field {} ({}{}) {}", number, fieldKindName(field.kind), label, what));
    };
    int next = 0;
    for (int number = 0; number < countOf(before.fields); ++number) {
        const MenuField& old = before.fields[number];
        const Clauses changes =
            hasIndex(after.fields, next) ? fieldClauses(before, old, after, after.fields[next]) : Clauses();
        // While the window has lost fields, one that is unlike its successor is taken for lost.
        const bool hasLost = countOf(before.fields) - number > countOf(after.fields) - next;
        if (!hasIndex(after.fields, next) ||
            (hasLost && (changes.size() > 1 ||
                         (changes.size() == 1 &&
                          fieldClauses(before, before.fields[number + 1], after, after.fields[next]).empty())))) {
            add(number, old, "removed");
            continue;
        }
        if (!changes.empty()) {
            add(number, old,
                after.fields[next].kind == field_kind::off && old.kind != field_kind::off
                    ? "removed"
                    : fmt::to_string(fmt::join(changes, ", ")));
        }
        ++next;
    }
    for (; next < countOf(after.fields); ++next) {
        if (after.fields[next].kind != field_kind::off) {
            add(next, after.fields[next], "added");
        }
    }
    return clauses;
}

Clauses fontClauses(const Font& before, const Font& after) {
    if (before.height != after.height) {
        return {fmt::format("new glyphs, height {} to {}", before.height, after.height)};
    }
    Clauses characters;
    for (int code = 0; code < countOf(before.glyphs); ++code) {
        if (before.glyphs[code] != after.glyphs[code]) {
            characters.push_back(describeCharacter(fromCodePage437(static_cast<std::uint8_t>(code))));
        }
    }
    return characters.empty() ? Clauses() : Clauses{shortenedList(characters) + " redrawn"};
}

} // namespace

std::optional<std::string> menuOrFontChange(const Item& before, const Item& after) {
    const std::string name = toUpperAscii(after.name());
    if (!name.ends_with("_SWD") && !name.ends_with("_FNT")) {
        return std::nullopt;
    }
    try {
        const Clauses clauses = name.ends_with("_SWD")
                                    ? menuClauses(decodeMenu(before.bytes()), decodeMenu(after.bytes()))
                                    : fontClauses(decodeFont(before.bytes()), decodeFont(after.bytes()));
        return clauses.empty() ? "unused bytes" : fmt::to_string(fmt::join(clauses, "; "));
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace raptor
