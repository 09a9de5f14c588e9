#pragma once

#include <QImage>
#include <QWidget>

namespace raptor {

/// A picture on a checkerboard, as large as fits with whole pixels, or at a chosen zoom.
class PictureView : public QWidget {
    Q_OBJECT

public:
    explicit PictureView(QWidget* parent = nullptr);

    const QImage& image() const { return image_; }
    void setImage(const QImage& image);
    /// Outlines, in the picture's pixels.
    void setFrames(std::vector<QRect> frames);
    /// 0 fits. With a zoom, the view asks for the room that it needs.
    void setZoom(int zoom);

    void setEmptyText(const QString& text) { emptyText_ = text; }
    QRectF pictureRect() const;
    /// From the picture's pixels.
    QTransform toWidget() const;
    QSize sizeHint() const override { return {200, 160}; }

signals:
    void pixelClicked(QPoint pixel);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    double maxScale() const { return zoom_ > 0 ? zoom_ : 8; }

    QImage image_;
    QString emptyText_;
    std::vector<QRect> frames_;
    int zoom_ = 0;
};

} // namespace raptor
