#pragma once

#include "core/playtest/LaunchProfile.h"
#include "core/playtest/PlayTest.h"

#include <QProcessEnvironment>

#include <span>
#include <string_view>

namespace raptor {

/// Files in the copy.
inline constexpr auto dosProgramName = "RAP.EXE";
inline constexpr auto recordingName = "WATCH.REC";

struct LaunchCommand {
    QString program;
    QStringList arguments;
    QProcessEnvironment environment;
    QString workingFolder;
};

struct LaunchPlaceholder {
    /// "{folder}"
    std::string_view name;
    std::string_view help;
};

std::span<const LaunchPlaceholder> launchPlaceholders();

/// What the profile comes to for a copy of the game in `folder`. Throws if its program cannot be found.
LaunchCommand launchCommand(const LaunchProfile& profile, const PlayTest& test, const QString& folder);

} // namespace raptor
