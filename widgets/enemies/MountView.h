#pragma once

#include "core/edit/MountEdits.h"
#include "widgets/enemies/HandleView.h"

namespace raptor {

/// The enlarged sprite with its guns and engine flames. The guns' handles come first.
class MountView : public HandleView {
    Q_OBJECT

public:
    MountView(Document& document, const Selection& selection, const Artwork& artwork, QWidget* parent = nullptr);

    void setCel(int cel);
    void setSymmetric(bool on) { isSymmetric_ = on; }

    std::optional<GunMount> selectedGun() const;
    std::optional<FlameMount> selectedFlame() const;
    void addGunAt(std::optional<QPoint> point = {});
    void addFlame();
    void setShot(int shot);
    void setFlameWidth(int width);

    std::vector<QPoint> handles() const override;
    QTransform toWidget() const override;
    void removeSelected() override;

protected:
    void moveHandle(EnemyType& type, int handle, QPoint to) const override;
    void addAt(QPoint point) override { addGunAt(point); }
    void paintEvent(QPaintEvent* event) override;

private:
    QSize pictureSize() const;
    int gunCount() const { return type() ? countOf(gunsOf(*type())) : 0; }
    Symmetry symmetry() const { return isSymmetric_ ? Symmetry(pictureSize().width()) : std::nullopt; }

    int cel_ = 0;
    bool isSymmetric_ = true;
};

} // namespace raptor
