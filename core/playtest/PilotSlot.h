#pragma once

#include "core/playtest/PlayTest.h"

#include <QString>

namespace raptor {

/// Writes the test's pilot as the first of a folder that has none.
void writeLonePilot(const QString& folder, const Project& project, const PlayTest& test);

/// The test's pilot in a free slot among the user's own, for as long as this object lives.
class PilotSlot {
public:
    /// It clears away test pilots that were left behind. Throws if all slots are the user's.
    PilotSlot(const QString& folder, const Project& project, const PlayTest& test);
    PilotSlot(const PilotSlot&) = delete;
    PilotSlot& operator=(const PilotSlot&) = delete;
    ~PilotSlot();

    /// Whether the game's Load window opens on this pilot.
    bool isShownFirst() const { return isShownFirst_; }

private:
    QString path_;
    bool isShownFirst_ = false;
};

} // namespace raptor
