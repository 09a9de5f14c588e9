#pragma once

#include "core/edit/Clip.h"

#include <QString>

namespace raptor {

inline constexpr int stampSlots = 9;

/// A named piece of a level. Each is a file of its own, so two editors never write over each other's stamps.
struct Stamp {
    QString name;
    /// 1 to 9, or 0 for none.
    int slot = 0;
    Clip clip;
    /// Empty until it is first written.
    QString path;

    bool operator==(const Stamp&) const = default;
};

struct StampFolder {
    /// Those with a slot first, then by name.
    std::vector<Stamp> stamps;
    /// One for each file that could not be read. Such files are left alone.
    std::vector<std::string> errors;
};

StampFolder readStamps(const QString& folder);
/// Takes the slot away from any other stamp that has it.
void writeStamp(const QString& folder, Stamp stamp);
void removeStamp(const Stamp& stamp);

} // namespace raptor
