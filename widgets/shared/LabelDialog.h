#pragma once

#include "core/project/Label.h"

class QWidget;

namespace raptor {

class Document;

/// Opens a dialog for the user's name and note of an enemy type or a level.
void editLabel(Document& document, QWidget* parent, const LabelKey& key);

} // namespace raptor
