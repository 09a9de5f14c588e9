#include "core/format/Menu.h"

#include "core/base/Error.h"
#include "core/format/CodePage437.h"
#include "core/format/Text.h"

#include <fmt/format.h>

namespace raptor {
namespace {

constexpr int menuHeaderBytes = 120;
constexpr int menuFieldBytes = 148;

/// The header's words that follow from the rest.
struct MenuLayout {
    std::int32_t size = 0;
    std::int32_t fieldsAt = 0;
    std::int32_t textsAt = 0;
    std::int32_t count = 0;

    std::int64_t fieldsEnd() const { return fieldsAt + std::int64_t{count} * menuFieldBytes; }
};

/// These two give the stored values in order, to a reader or a writer.
void visitHeader(auto& menu, auto& layout, const auto& visit) {
    auto& junk = menu.junk;
    visit(junk[0], layout.size, menu.arrows, junk[1], junk[2], junk[3], junk[4], junk[5], menu.label, menu.picture,
          menu.pictureId, menu.style, menu.lock, layout.fieldsAt, layout.textsAt, menu.first, junk[6], menu.colour,
          layout.count, menu.x, menu.y, menu.w, menu.h, menu.shadow);
}

void visitField(auto& field, std::int32_t& textOffset, const auto& visit) {
    auto& junk = field.junk;
    visit(field.kind, field.order, field.hotkey, junk[0], junk[1], junk[2], field.filter, junk[3], field.label,
          field.picture, field.pictureId, field.font, field.fontId, field.ink, field.capacity, field.style,
          field.colour, field.light, field.checked, field.save, field.shadow, field.selectable, field.x, field.y,
          field.w, field.h, textOffset, junk[4]);
}

struct MenuReader {
    ByteReader& reader;

    void read(std::int32_t& word) const { word = reader.i32(); }
    void read(ItemName& name) const { name = ItemName::read(reader); }
    void operator()(auto&... values) const { (read(values), ...); }
};

struct MenuWriter {
    ByteWriter& writer;

    void write(std::int32_t word) const { writer.int32(word); }
    void write(const ItemName& name) const { name.write(writer); }
    void operator()(const auto&... values) const { (write(values), ...); }
};

void requireMenuWithinLimits(std::int64_t count, std::int64_t bytes) {
    if (count > mostMenuFields || bytes > mostMenuBytes) {
        throw Error(fmt::format("a window has at most {} fields and {} KiB", mostMenuFields, mostMenuBytes / 1024));
    }
}

/// Whether the slot is whole, and can change without changing another field's text.
bool ownsSlot(const Menu& menu, const MenuField& field) {
    return field.capacity > 0 && countOf(menu.slotOf(field)) == field.capacity &&
           std::ranges::none_of(menu.fields, [&](const MenuField& other) {
               return &other != &field && other.slot < field.slot + field.capacity &&
                      field.slot < other.slot + other.capacity;
           });
}

/// For a slot that the field owns.
void resizeSlot(Menu& menu, MenuField& field, int capacity) {
    const auto end = menu.texts.begin() + field.slot + field.capacity;
    const int growth = capacity - field.capacity;
    for (MenuField& other : menu.fields) {
        other.slot += other.slot > field.slot && other.slot < std::ssize(menu.texts) ? growth : 0;
    }
    if (growth < 0) {
        menu.texts.erase(end + growth, end);
    } else {
        menu.texts.insert(end, growth, 0);
    }
    field.capacity = capacity;
}

} // namespace

PixelBox Menu::box() const {
    return {toCoordinate(x), toCoordinate(y), toCoordinate(w), toCoordinate(h)};
}

PixelBox Menu::boxOf(const MenuField& field) const {
    return {toCoordinate(std::int64_t{x} + field.x), toCoordinate(std::int64_t{y} + field.y), toCoordinate(field.w),
            toCoordinate(field.h)};
}

ByteView Menu::slotOf(const MenuField& field) const {
    if (field.slot < 0 || field.slot >= std::ssize(texts)) {
        return {};
    }
    const ByteView rest = ByteView(texts).subspan(field.slot);
    return rest.first(std::clamp(field.capacity, 0, countOf(rest)));
}

ByteView Menu::rawTextOf(const MenuField& field) const {
    const ByteView slot = slotOf(field);
    return {slot.begin(), std::ranges::find(slot, 0)};
}

std::string Menu::textOf(const MenuField& field) const {
    return textFromItem(rawTextOf(field));
}

int Menu::append(MenuField field) {
    field.capacity = 0;
    fields.push_back(field);
    setCapacity(countOf(fields) - 1, 1);
    return countOf(fields) - 1;
}

void Menu::erase(int number) {
    if (ownsSlot(*this, fields.at(number))) {
        resizeSlot(*this, fields[number], 0);
    }
    fields.erase(fields.begin() + number);
    first = first == number ? 0 : first > number ? first - 1 : first;
    sizeExcess = textsExcess = 0;
}

void Menu::setCapacity(int number, int capacity) {
    if (capacity < 1) {
        throw Error("a text needs room for at least the byte that ends it");
    }
    requireMenuWithinLimits(countOf(fields), std::max(capacity, countOf(texts)));
    MenuField& field = fields.at(number);
    if (!ownsSlot(*this, field)) {
        const ByteView shared = rawTextOf(field);
        Bytes own(shared.begin(), shared.end());
        own.push_back(0);
        field.slot = std::ssize(texts);
        field.capacity = countOf(own);
        texts.insert(texts.end(), own.begin(), own.end());
    }
    resizeSlot(*this, field, capacity);
    if (countOf(rawTextOf(field)) == capacity) {
        texts[field.slot + capacity - 1] = 0;
    }
    sizeExcess = textsExcess = 0;
}

void Menu::setText(int number, std::string_view utf8) {
    const MenuField& field = fields.at(number);
    if (utf8 == textOf(field)) {
        return;
    }
    Bytes text;
    for (const char32_t character : charactersOf(utf8)) {
        const std::optional<std::uint8_t> byte = toCodePage437(character);
        if (!byte || *byte < ' ') {
            throw Error((byte ? "a field's text is one line, without a " : "the game's code page 437 has no ") +
                        describeCharacter(character));
        }
        text.push_back(*byte);
    }
    text.push_back(0);
    if (countOf(text) > field.capacity || !ownsSlot(*this, field)) {
        setCapacity(number, std::max(countOf(text), field.capacity));
    }
    std::ranges::copy(text, texts.begin() + field.slot);
}

bool hasMenuHeader(ByteView data) {
    if (data.size() < menuHeaderBytes) {
        return false;
    }
    ByteReader reader(data);
    Menu menu;
    MenuLayout layout;
    visitHeader(menu, layout, MenuReader{reader});
    return layout.size == std::ssize(data) && layout.fieldsAt == menuHeaderBytes &&
           layout.textsAt == layout.fieldsEnd();
}

Menu decodeMenu(ByteView data) {
    ByteReader reader(data);
    Menu menu;
    MenuLayout layout;
    visitHeader(menu, layout, MenuReader{reader});
    if (layout.fieldsAt < menuHeaderBytes || layout.fieldsAt > std::ssize(data)) {
        ByteReader::failAt(76, fmt::format("the fields cannot start at byte {}", layout.fieldsAt));
    }
    if (layout.count < 0 || layout.fieldsEnd() > std::ssize(data)) {
        ByteReader::failAt(96, fmt::format("{} bytes cannot hold {} fields", data.size(), layout.count));
    }
    requireMenuWithinLimits(layout.count, std::ssize(data));
    const ByteView gap = reader.bytes(layout.fieldsAt - menuHeaderBytes);
    menu.gap.assign(gap.begin(), gap.end());
    for (std::int64_t left = layout.count; left > 0; --left) {
        MenuField& field = menu.fields.emplace_back();
        std::int32_t textOffset = 0;
        visitField(field, textOffset, MenuReader{reader});
        field.slot = textOffset - left * menuFieldBytes;
    }
    const ByteView texts = reader.bytes(reader.remaining());
    menu.texts.assign(texts.begin(), texts.end());
    menu.sizeExcess = layout.size - std::ssize(data);
    menu.textsExcess = layout.textsAt - layout.fieldsEnd();
    return menu;
}

Bytes encodeMenu(const Menu& menu) {
    MenuLayout layout{.fieldsAt = menuHeaderBytes + countOf(menu.gap), .count = countOf(menu.fields)};
    const std::int64_t size = layout.fieldsEnd() + std::ssize(menu.texts);
    requireMenuWithinLimits(layout.count, size);
    layout.size = static_cast<std::int32_t>(size + menu.sizeExcess);
    layout.textsAt = static_cast<std::int32_t>(layout.fieldsEnd() + menu.textsExcess);
    ByteWriter writer;
    visitHeader(menu, layout, MenuWriter{writer});
    writer.bytes(menu.gap);
    for (std::int64_t left = layout.count; const MenuField& field : menu.fields) {
        auto textOffset = static_cast<std::int32_t>(left-- * menuFieldBytes + field.slot);
        visitField(field, textOffset, MenuWriter{writer});
    }
    writer.bytes(menu.texts);
    return writer.take();
}

} // namespace raptor
