#include "widgets/shared/playback/Controls.h"

#include <QCoreApplication>
#include <QKeySequence>

#include <algorithm>
#include <utility>

namespace raptor {

namespace {

struct ControlSpec {
    /// In the settings.
    const char* name;
    const char* title;
    std::array<int, 2> keys;
};

/// The game's keys come first. Desktops often take Ctrl or Alt with an arrow key, hence the second ones.
constexpr std::array<ControlSpec, controlCount> controlSpecs{{
    {"left", QT_TRANSLATE_NOOP("Controls", "Left"), {Qt::Key_Left, Qt::Key_A}},
    {"right", QT_TRANSLATE_NOOP("Controls", "Right"), {Qt::Key_Right, Qt::Key_D}},
    {"up", QT_TRANSLATE_NOOP("Controls", "Up"), {Qt::Key_Up, Qt::Key_W}},
    {"down", QT_TRANSLATE_NOOP("Controls", "Down"), {Qt::Key_Down, Qt::Key_S}},
    {"fire", QT_TRANSLATE_NOOP("Controls", "Fire"), {Qt::Key_Control, Qt::Key_Z}},
    {"cycle", QT_TRANSLATE_NOOP("Controls", "Next weapon"), {Qt::Key_Alt, Qt::Key_X}},
    {"megabomb", QT_TRANSLATE_NOOP("Controls", "Megabomb"), {Qt::Key_Space, Qt::Key_C}},
    {"pause", QT_TRANSLATE_NOOP("Controls", "Pause"), {Qt::Key_P, Qt::Key_Pause}},
    {"rewind", QT_TRANSLATE_NOOP("Controls", "Rewind"), {Qt::Key_Backspace}},
    {"retry", QT_TRANSLATE_NOOP("Controls", "Retry"), {Qt::Key_R}},
    {"fullScreen", QT_TRANSLATE_NOOP("Controls", "Full Screen"), {Qt::Key_F11}},
}};

QString keySetting(int control, int slot) {
    return QStringLiteral("play/keys/%1%2").arg(controlSpecs[control].name).arg(slot + 1);
}

} // namespace

QString controlTitle(Control control) {
    return QCoreApplication::translate("Controls", controlSpecs[static_cast<int>(control)].title);
}

QString keyName(int key) {
    // A modifier has its usual name only as the start of a shortcut: "Ctrl+A".
    const std::map<int, Qt::Modifier> modifiers{
        {Qt::Key_Control, Qt::CTRL}, {Qt::Key_Alt, Qt::ALT}, {Qt::Key_Shift, Qt::SHIFT}, {Qt::Key_Meta, Qt::META}};
    const auto modifier = modifiers.find(key);
    return modifier == modifiers.end()
               ? QKeySequence(key).toString(QKeySequence::NativeText)
               : QKeySequence(modifier->second | Qt::Key_A).toString(QKeySequence::NativeText).chopped(1).remove(u'+');
}

KeyBindings KeyBindings::standard() {
    KeyBindings bindings;
    std::ranges::transform(controlSpecs, bindings.keys.begin(), &ControlSpec::keys);
    return bindings;
}

KeyBindings KeyBindings::read(const QSettings& settings) {
    KeyBindings bindings = standard();
    for (int control = 0; control < controlCount; ++control) {
        for (const int slot : {0, 1}) {
            if (const QVariant stored = settings.value(keySetting(control, slot)); stored.isValid()) {
                bindings.bind(static_cast<Control>(control), slot, stored.toInt());
            }
        }
    }
    return bindings;
}

void KeyBindings::write(QSettings& settings) const {
    settings.remove("play/keys");
    for (int control = 0; control < controlCount; ++control) {
        for (const int slot : {0, 1}) {
            if (keys[control][slot] != controlSpecs[control].keys[slot]) {
                settings.setValue(keySetting(control, slot), keys[control][slot]);
            }
        }
    }
}

std::optional<Control> KeyBindings::controlOf(int key) const {
    const auto found =
        std::ranges::find_if(keys, [key](const auto& pair) { return std::ranges::count(pair, key) > 0; });
    return key == 0 || found == keys.end() ? std::nullopt : std::optional(static_cast<Control>(found - keys.begin()));
}

void KeyBindings::bind(Control control, int slot, int key) {
    for (std::array<int, 2>& pair : keys) {
        std::ranges::replace(pair, key, 0);
    }
    keys[static_cast<int>(control)][slot] = key;
}

QString KeyBindings::nameOf(Control control) const {
    const auto [first, second] = keys[static_cast<int>(control)];
    return keyName(first != 0 ? first : second);
}

void HeldInput::press(Control control, int source) {
    held_[source] = control;
    tapped_.insert(control);
    if (control <= Control::Down) {
        pointer_.reset();
    }
}

void HeldInput::release(int source) {
    held_.erase(source);
}

bool HeldInput::select(int key) {
    for (int number = 0; number < weaponCount; ++number) {
        if (const auto gear = static_cast<Gear>(number); isSpecial(gear) && factsOf(gear).selectKey == key) {
            selected_ = gear;
            return true;
        }
    }
    return false;
}

Input HeldInput::take() {
    std::set<Control> down = std::exchange(tapped_, {});
    for (const auto& [source, control] : held_) {
        down.insert(control);
    }
    return {.left = down.contains(Control::Left),
            .right = down.contains(Control::Right),
            .up = down.contains(Control::Up),
            .down = down.contains(Control::Down),
            .fire = down.contains(Control::Fire),
            .cycle = down.contains(Control::Cycle),
            .megabomb = down.contains(Control::Megabomb),
            .select = std::exchange(selected_, std::nullopt),
            .pointer = pointer_};
}

} // namespace raptor
