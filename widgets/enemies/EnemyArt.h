#pragma once

#include "widgets/document/Session.h"
#include "widgets/shared/art/ArtSource.h"

namespace raptor {

enum class EnemyArtUse : std::uint8_t { NewEnemy, Replace };

/// Opens the import dialog, which offers a new enemy or new art for the current one, starting with `use`.
void importEnemyArt(Session& session, QWidget* parent, ArtSource source, EnemyArtUse use);

/// Binds the commands that import and export enemies' pictures.
void bindEnemyArtCommands(Session& session, QWidget* owner);

} // namespace raptor
