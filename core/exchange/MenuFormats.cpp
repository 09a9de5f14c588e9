#include "core/exchange/MenuFormats.h"

#include "core/files/Files.h"
#include "core/files/Images.h"
#include "core/files/Json.h"
#include "core/format/MenuFields.h"
#include "core/menus/MenuFaults.h"
#include "core/project/Bank.h"
#include "core/render/MenuPainter.h"

#include <fmt/format.h>

namespace raptor {
namespace {

constexpr std::string_view menuJsonFormat = "raptor-menu";
constexpr int menuJsonVersion = 1;

template <typename Record>
void writeMenuPart(JsonWriter& json, const Record& part, std::span<const Field<Record>> numbers) {
    json.key("label").text(part.label.printable());
    json.key("picture").text(part.picture.printable());
    for (const Field<Record>& number : numbers) {
        json.key(number.info.name).number(part.*number.member);
    }
}

Bytes writeMenuJson(const ItemExport& out) {
    const Menu menu = decodeMenu(out.data);
    const MenuScreen* screen = menuScreenOf(out.project, out.id);
    JsonWriter json;
    json.beginObject();
    json.key("format").text(menuJsonFormat);
    json.key("version").number(menuJsonVersion);
    writeMenuPart(json, menu, menuNumbers());
    json.key("fields").beginArray();
    for (int number = 0; const MenuField& field : menu.fields) {
        json.beginObject();
        if (const FieldUse* use = fieldUseOf(screen, menu, number++)) {
            json.key("use").text(use->purpose);
        }
        json.key("text").text(menu.textOf(field));
        json.key("font").text(field.font.printable());
        writeMenuPart(json, field, menuFieldNumbers());
        json.end();
    }
    json.end();
    json.key("original").text(toQByteArray(out.data).toBase64().toStdString());
    json.end();
    return {json.result().begin(), json.result().end()};
}

/// Gives an error of `work` the place of `node`.
void atNode(const JsonNode& node, const auto& work) {
    try {
        work();
    } catch (const Error& error) {
        node.fail(error.what());
    }
}

void readMenuName(const JsonNode& node, ItemName& name) {
    if (const std::string text = node.text().toStdString(); text != name.printable()) {
        atNode(node, [&] { name = ItemName(text); });
    }
}

template <typename Record>
void readMenuPart(const JsonNode& node, Record& part, std::span<const Field<Record>> numbers) {
    readMenuName(node["label"], part.label);
    readMenuName(node["picture"], part.picture);
    for (const Field<Record>& number : numbers) {
        part.*number.member = node[number.info.name].number();
    }
}

void readMenuField(const JsonNode& node, Menu& menu, int number) {
    MenuField& field = menu.fields[number];
    const MenuField before = field;
    const std::string oldText = menu.textOf(field);
    readMenuName(node["font"], field.font);
    readMenuPart(node, field, menuFieldNumbers());
    const int capacity = std::exchange(field.capacity, before.capacity);
    if (capacity != before.capacity) {
        atNode(node["capacity"], [&] { menu.setCapacity(number, capacity); });
    }
    const std::string text = node["text"].text().normalized(QString::NormalizationForm_C).toStdString();
    if (text != oldText || capacity != before.capacity) {
        atNode(node["text"], [&] { menu.setText(number, text); });
    }
    if (field.kind == field_kind::off && before.kind != field_kind::off) {
        field.pictureId = field.fontId = noItemId;
    }
}

/// The keys are laid over the original bytes, which hold all that the game ignores.
Menu readMenuJson(ByteView file) {
    const JsonNode root = JsonNode::parse(file);
    if (!root.has("format") || root["format"].text() != toQString(menuJsonFormat)) {
        throw Error(fmt::format(R"(this is not a menu window: its "format" is not "{}")", menuJsonFormat));
    }
    if (root["version"].number({.min = 1}) > menuJsonVersion) {
        root["version"].fail("this file is from a newer version of the editor");
    }
    Menu menu;
    if (root.has("original")) {
        const QByteArray original = QByteArray::fromBase64(root["original"].text().toLatin1());
        atNode(root["original"], [&] { menu = decodeMenu(viewOf(original)); });
    }
    const JsonNode fields = root["fields"];
    const int count = fields.arraySize(0, mostMenuFields);
    while (countOf(menu.fields) > count) {
        menu.erase(countOf(menu.fields) - 1);
    }
    for (int number = 0; number < count; ++number) {
        if (number == countOf(menu.fields)) {
            menu.append({});
        }
        readMenuField(fields.at(number), menu, number);
    }
    const int style = menu.style;
    readMenuPart(root, menu, menuNumbers());
    if (menu.style == menu_style::plain && style != menu_style::plain) {
        menu.pictureId = noItemId;
    }
    return menu;
}

void storeMenu(ItemImport& in, const Menu& menu) {
    Bytes data = encodeMenu(menu);
    if (!std::ranges::equal(data, in.data)) {
        for (const MenuFault& fault : findMenuFaults(in.project, in.id, menu)) {
            in.notes.push_back("unsafe: " + fault.message);
        }
        in.store(std::move(data));
    }
}

} // namespace

KindFormats menuFormats() {
    const auto png = [](const ItemExport& out) {
        return encodePng(toImage(drawMenu(out.project, decodeMenu(out.data)), gamePalette(out.project)));
    };
    return {.codecs = {{FileFormat::Json, writeMenuJson, [](ItemImport& in) { storeMenu(in, readMenuJson(in.file)); }},
                       {FileFormat::Png, png}},
            .checkRaw = [](ByteView data) { decodeMenu(data); },
            .readRaw = [](ItemImport& in) { storeMenu(in, decodeMenu(in.file)); }};
}

} // namespace raptor
