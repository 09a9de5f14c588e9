#pragma once

#include <QWidget>

namespace raptor {

/// One line of plain text that gives way when room is short. Changing the text never lays the window out again.
class ElidedLabel : public QWidget {
    Q_OBJECT

public:
    explicit ElidedLabel(Qt::Alignment alignment = Qt::AlignLeft, QWidget* parent = nullptr);

    const QString& text() const { return text_; }
    void setText(const QString& text, bool isMuted = false);

    QSize sizeHint() const override { return {40, fontMetrics().height() + 2}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    Qt::Alignment alignment_;
    QString text_;
    bool isMuted_ = false;
};

} // namespace raptor
