#pragma once

class QWidget;

namespace raptor {

/// Hands the focus on when `container` is given it. A focus proxy would too, but it makes Tab jump to the target from
/// the container's place in the chain, and skip all that lies between.
void forwardFocus(QWidget* container, QWidget* target);

/// The first search box on show within `container`, if any.
QWidget* findSearchBox(const QWidget& container);
inline constexpr const char* searchBoxName = "search";

} // namespace raptor
