#include "core/format/MenuFields.h"

#include <fmt/format.h>

namespace raptor {
namespace {

constexpr auto fieldKindChoices = std::to_array<Choice>({
    {field_kind::off, "Off"},
    {field_kind::text, "Text"},
    {field_kind::button, "Button"},
    {field_kind::input, "Input"},
    {field_kind::checkBox, "Check box"},
    {field_kind::closeBox, "Close box"},
    {field_kind::title, "Title"},
    {field_kind::sunkenPanel, "Sunken panel"},
    {field_kind::raisedPanel, "Raised panel"},
    {field_kind::icon, "Icon"},
    {field_kind::objectArea, "Object area"},
    {field_kind::hotArea, "Hot area"},
});

constexpr auto menuStyleChoices = std::to_array<Choice>({
    {menu_style::plain, "Plain"},
    {menu_style::texture, "Texture"},
    {menu_style::picture, "Picture"},
    {menu_style::seeThrough, "See-through"},
    {menu_style::invisible, "Invisible"},
});

constexpr auto inputFilterChoices = std::to_array<Choice>({{0, "Anything"}, {1, "Capitals"}, {2, "Digits and minus"}});

/// The PC's scan codes, set 1.
constexpr auto hotKeyChoices = std::to_array<Choice>(
    {{0, "None"},     {30, "A"},         {48, "B"},      {46, "C"},         {32, "D"},     {18, "E"},
     {33, "F"},       {34, "G"},         {35, "H"},      {23, "I"},         {36, "J"},     {37, "K"},
     {38, "L"},       {50, "M"},         {49, "N"},      {24, "O"},         {25, "P"},     {16, "Q"},
     {19, "R"},       {31, "S"},         {20, "T"},      {22, "U"},         {47, "V"},     {17, "W"},
     {45, "X"},       {21, "Y"},         {44, "Z"},      {2, "1"},          {3, "2"},      {4, "3"},
     {5, "4"},        {6, "5"},          {7, "6"},       {8, "7"},          {9, "8"},      {10, "9"},
     {11, "0"},       {59, "F1"},        {60, "F2"},     {61, "F3"},        {62, "F4"},    {63, "F5"},
     {64, "F6"},      {65, "F7"},        {66, "F8"},     {67, "F9"},        {68, "F10"},   {87, "F11"},
     {88, "F12"},     {1, "Esc"},        {57, "Space"},  {14, "Backspace"}, {12, "Minus"}, {13, "Equals"},
     {51, "Comma"},   {52, "Full stop"}, {82, "Insert"}, {83, "Delete"},    {71, "Home"},  {79, "End"},
     {73, "Page Up"}, {81, "Page Down"}});

constexpr FieldInfo pixelsInfo(std::string_view name, std::string_view label, std::string_view help, int least) {
    return {name, label, help, Subject::Place, {least, 999}, Unit::Pixels};
}

constexpr FieldInfo paletteIndexInfo(std::string_view name, std::string_view label, std::string_view help) {
    return {name, label, help, Subject::Appearance, {0, 255}, Unit::PaletteIndex};
}

constexpr FieldInfo menuFlagInfo(std::string_view name, std::string_view label, std::string_view help,
                                 Subject subject) {
    return {name, label, help, subject, {0, 1}, Unit::Flag};
}

/// Between what only one of the two has.
template <typename Record>
std::vector<Field<Record>> withPartNumbers(std::vector<Field<Record>> all, std::initializer_list<Field<Record>> rest) {
    all.insert(
        all.end(),
        {
            {&Record::x,
             pixelsInfo("x", "Left", "A field counts from its window, and a window from the screen.", -999)},
            {&Record::y, pixelsInfo("y", "Top", "A field counts from its window, and a window from the screen.", -999)},
            {&Record::w, pixelsInfo("w", "Width", "Texts and sprites are not cut to it.", 0)},
            {&Record::h, pixelsInfo("h", "Height", "Texts and sprites are not cut to it.", 0)},
            {&Record::style,
             {"style",
              "Style",
              "Texture, Picture and See-through show the picture or text item.",
              Subject::Appearance,
              {0, 4},
              Unit::None,
              menuStyleChoices}},
            {&Record::shadow,
             menuFlagInfo("shadow", "Shadow", "Casts a shadow to the lower left.", Subject::Appearance)},
            {&Record::colour, paletteIndexInfo("colour", "Colour",
                                               "Fills it in the plain style. A panel is black inside with 0, and "
                                               "otherwise shades what is behind it.")},
        });
    all.insert(all.end(), rest);
    return all;
}

} // namespace

std::span<const Field<Menu>> menuNumbers() {
    static const auto all = withPartNumbers<Menu>(
        {},
        {
            {&Menu::first,
             {"first",
              "First field",
              "The field that starts with the focus.",
              Subject::Controls,
              {0, mostMenuFields - 1}}},
            {&Menu::arrows, menuFlagInfo("arrows", "Arrow keys", "The arrow keys move the focus.", Subject::Controls)},
            {&Menu::lock, menuFlagInfo("lock", "Locked", "Alt+Tab cannot leave the window.", Subject::Controls)},
        });
    return all;
}

std::span<const Field<MenuField>> menuFieldNumbers() {
    static const auto all = withPartNumbers<MenuField>(
        {{&MenuField::kind,
          {"kind",
           "Kind",
           "Only a decoration can change its kind.",
           Subject::Appearance,
           {0, 11},
           Unit::None,
           fieldKindChoices}}},
        {
            {&MenuField::ink,
             paletteIndexInfo("ink", "Text colour", "The font's shades use this entry and those after it.")},
            {&MenuField::light,
             paletteIndexInfo("light", "Second colour", "Of a focused input, a tick and a plain close box.")},
            {&MenuField::hotkey,
             {"hotkey",
              "Hot key",
              "Presses the field. Of two fields with one key, the first gets it.",
              Subject::Controls,
              {0, 127},
              Unit::None,
              hotKeyChoices}},
            {&MenuField::selectable,
             menuFlagInfo("selectable", "Selectable", "Tab and the arrow keys stop here.", Subject::Controls)},
            {&MenuField::order,
             {"order", "Tab order", "Tab goes to the next higher number.", Subject::Controls, {0, 9999}}},
            {&MenuField::checked, menuFlagInfo("checked", "Ticked", "For a check box.", Subject::Controls)},
            {&MenuField::filter,
             {"filter", "Accepts", "For an input.", Subject::Controls, {0, 2}, Unit::None, inputFilterChoices}},
            {&MenuField::capacity,
             {"capacity",
              "Room for text",
              "One more than the longest text, which cuts what the game or the player writes here.",
              Subject::Controls,
              {1, 256}}},
            {&MenuField::save, menuFlagInfo("save", "Save background", "May crash the game.", Subject::Unused)},
        });
    return all;
}

std::string fieldKindName(int kind) {
    std::string name(labelOf(fieldKindChoices, kind));
    if (name.empty()) {
        return fmt::format("kind {}", kind);
    }
    name.front() = static_cast<char>(name.front() - 'A' + 'a');
    return name;
}

} // namespace raptor
