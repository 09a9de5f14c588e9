#pragma once

#include "core/playtest/LaunchProfile.h"

#include <functional>

class QSettings;
class QWidget;

namespace raptor {

class Session;

/// How play tests start the game, as the settings keep it.
struct TestSettings {
    /// One for each kind of launcher.
    std::vector<LaunchProfile> profiles;
    int chosen = 0;

    static TestSettings read(const QSettings& settings);
    void write(QSettings& settings) const;
};

/// Opens the dialog that edits them. With `start`, its button starts a test once they are stored.
void editTestSettings(Session& session, QWidget* parent, const std::function<void()>& start = {});

} // namespace raptor
