#pragma once

#include "widgets/kit/ShortTexts.h"
#include "widgets/level/preview/LevelFlight.h"

#include <QWidget>

namespace raptor {

/// Live enemies and shots along the whole level, level with the minimap. A click or drag moves the preview there.
class LoadGraph : public QWidget {
    Q_OBJECT

public:
    explicit LoadGraph(LevelFlight& player, QWidget* parent = nullptr);

signals:
    void scrubbed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    QRect plotRect() const;
    int yOf(int frame) const;
    int frameAt(double y) const;
    /// The most of each, for every line of pixels.
    std::vector<FrameLoad> loadByLine() const;

    LevelFlight& player_;
    ShortTexts texts_;
};

} // namespace raptor
