#pragma once

#include "widgets/document/Document.h"

namespace raptor {

class Session;

/// Document::apply() for an edit whose reach the user cannot see, such as an import or a revert. If it would bring
/// errors that the game does not have now, it asks first.
bool applyCarefully(Session& session, const QString& label, const Document::Edit& edit);

} // namespace raptor
