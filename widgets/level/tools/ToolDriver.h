#pragma once

#include "widgets/level/tools/Tool.h"

namespace raptor {

/// Feeds pointer events to the current tool and its gesture. It needs no window.
class ToolDriver : public QObject {
    Q_OBJECT

public:
    explicit ToolDriver(const MapContext& context, QObject* parent = nullptr);

    void press(const Pointer& pointer, Qt::MouseButton button);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer, Qt::MouseButton button);
    void leave();
    /// False if the tool has no choices to go through.
    bool cycle(int steps);
    /// False if there was no gesture.
    bool cancel();

    bool isDragging() const { return gesture_ != nullptr; }
    const Overlay& overlay() const { return overlay_; }
    const std::optional<Pointer>& pointer() const { return pointer_; }
    QString hint() const { return tool_->hint(); }

signals:
    void overlayChanged(const raptor::Overlay& before);

private:
    void takeTool();
    void updateOverlay();

    const MapContext& context_;
    std::shared_ptr<Tool> tool_;
    /// Shared, so that a gesture outlives a call of its own that ends it.
    std::shared_ptr<Gesture> gesture_;
    Qt::MouseButton button_ = Qt::NoButton;
    std::optional<Pointer> pointer_;
    Overlay overlay_;
};

} // namespace raptor
