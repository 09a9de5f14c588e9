#pragma once

#include "widgets/document/Session.h"

namespace raptor {

/// The selected items, the current one first.
using SelectedItems = std::function<std::vector<ItemId>()>;

/// Binds the commands that export, replace, append and extract items.
void bindArchiveCommands(Session& session, QWidget* owner, SelectedItems selected);

/// Replaces an item from a file. A picture goes through the dialog that shows its conversion.
void replaceItemFromFile(Session& session, QWidget* parent, ItemId id, const QString& path);

} // namespace raptor
