#include "widgets/kit/Focus.h"

#include <QEvent>
#include <QWidget>

#include <algorithm>

namespace raptor {
namespace {

class FocusForwarder : public QObject {
public:
    explicit FocusForwarder(QWidget* target) : QObject(target), target_(target) {}

private:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::FocusIn) {
            target_->setFocus();
        }
        return false;
    }

    QWidget* target_;
};

} // namespace

void forwardFocus(QWidget* container, QWidget* target) {
    container->installEventFilter(new FocusForwarder(target));
}

QWidget* findSearchBox(const QWidget& container) {
    const QList<QWidget*> boxes = container.findChildren<QWidget*>(searchBoxName);
    const auto found = std::ranges::find_if(boxes, &QWidget::isVisible);
    return found == boxes.end() ? nullptr : *found;
}

} // namespace raptor
