#pragma once

#include "widgets/document/Session.h"
#include "widgets/level/canvas/MapCanvas.h"

/// The handlers of the Level workspace's commands, a file for each family. They last as long as `owner`.
namespace raptor {

/// Cut, copy, paste, duplicate, delete, select, fill, and the arrow keys.
void bindClipCommands(Session& session, MapCanvas& canvas, QWidget* owner);
/// Gates, variants, groups, mirror, align and spread.
void bindActorCommands(Session& session, QWidget* owner);
/// New, copy, swap, export and import.
void bindWholeLevelCommands(Session& session, QWidget* owner);
/// Insert, delete and shift.
void bindRowCommands(Session& session, MapCanvas& canvas, QWidget* owner);

/// Smart fill, seams and suggestions.
void bindTerrainCommands(Session& session, MapCanvas& canvas, QWidget* owner);
void bindPopulate(Session& session, MapCanvas& canvas, QWidget* owner);

/// The selected tiles with the actors that go along, or else the selected actors.
Clip selectedClip(const Session& session);

} // namespace raptor
