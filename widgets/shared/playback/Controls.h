#pragma once

#include "core/sim/Input.h"

#include <QSettings>

#include <array>
#include <map>
#include <set>

namespace raptor {

/// What a key does during play. Those up to Megabomb fly the ship.
enum class Control : std::uint8_t { Left, Right, Up, Down, Fire, Cycle, Megabomb, Pause, Rewind, Retry, FullScreen };
inline constexpr int controlCount = static_cast<int>(Control::FullScreen) + 1;

QString controlTitle(Control control);
QString keyName(int key);

/// Single keys and not shortcuts, because the game fires with Ctrl alone.
struct KeyBindings {
    /// Two Qt::Keys for each Control, or 0.
    std::array<std::array<int, 2>, controlCount> keys{};

    static KeyBindings standard();
    static KeyBindings read(const QSettings& settings);
    void write(QSettings& settings) const;

    std::optional<Control> controlOf(int key) const;
    /// Takes the key away from whatever had it.
    void bind(Control control, int slot, int key);
    /// Of its first key.
    QString nameOf(Control control) const;
};

/// Turns the keys and the mouse into each frame's input.
class HeldInput {
public:
    /// `source` is a key or a mouse button. Two of them may hold one control.
    void press(Control control, int source);
    void release(int source);
    /// False unless it is one of the game's keys for a special weapon.
    bool select(int key);
    void steerTo(std::optional<Pixel> pointer) { pointer_ = pointer; }
    bool isSteeredByMouse() const { return pointer_.has_value(); }

    /// What was tapped since the last call counts as down.
    Input take();

private:
    std::map<int, Control> held_;
    std::set<Control> tapped_;
    std::optional<Gear> selected_;
    std::optional<Pixel> pointer_;
};

} // namespace raptor
