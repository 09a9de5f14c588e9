#pragma once

#include <cstdint>
#include <memory>

namespace raptor {

/// The window of a running game. Keys are addressed to it, not typed, so they cannot reach whatever has the focus.
class GameWindow {
public:
    GameWindow() = default;
    GameWindow(const GameWindow&) = delete;
    GameWindow& operator=(const GameWindow&) = delete;
    virtual ~GameWindow() = default;

    /// For the window that this process shows, now or later. Null on a system that has no way to send it keys.
    static std::unique_ptr<GameWindow> of(std::int64_t process);

    /// Presses or releases Enter. False if the process has no window to take it.
    virtual bool setEnter(bool isDown) = 0;
};

} // namespace raptor
