#pragma once

#include "core/playtest/LaunchProfile.h"
#include "core/project/Names.h"

#include <QUrl>

#include <optional>
#include <vector>

namespace raptor {

struct ProgramSource {
    /// "Raptor Enhanced"
    QString name;
    QUrl page;
};

/// What to say at the first test.
struct ProgramOffer {
    /// A standard profile with the program that was found, if any can run this level.
    std::optional<LaunchProfile> profile;
    /// Plain text that names that program, or says what to get.
    QString text;
    /// Where to get one. Empty if one was found.
    std::vector<ProgramSource> sources;
};

/// Prefers a port. DOSBox counts only for a folder with the DOS game, and only Raptor Enhanced for Delta Sector.
ProgramOffer offerProgram(const QString& gameFolder, MapSlot map);

/// Looks in the game's folder, PATH and the usual places. Empty if nothing is found.
QString guessProgram(Launcher launcher, const QString& gameFolder);

/// Whether this program file is that port, which alone has a fourth sector.
bool isRaptorEnhanced(const QString& program);

} // namespace raptor
