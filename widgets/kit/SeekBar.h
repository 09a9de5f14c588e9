#pragma once

#include <QSlider>

#include <optional>

namespace raptor {

/// A slider that jumps to wherever it is pressed, and can mark a range and points of trouble.
class SeekBar : public QSlider {
    Q_OBJECT

public:
    explicit SeekBar(QWidget* parent = nullptr);

    /// Moves the handle without a signal.
    void showPosition(int position);
    void setSpan(std::optional<std::pair<int, int>> span);
    void setAlerts(std::vector<int> positions);

    QSize sizeHint() const override { return {120, 18}; }
    QSize minimumSizeHint() const override { return {40, 18}; }

signals:
    void sought(int position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent*) override {}

private:
    double xOf(int position) const;

    std::optional<std::pair<int, int>> span_;
    std::vector<int> alerts_;
};

} // namespace raptor
