#include "widgets/kit/EmptyState.h"

#include "widgets/kit/Layouts.h"

#include <QAbstractItemView>

namespace raptor {

QLabel* addEmptyState(QAbstractItemView* view, const QString& text) {
    QLabel* label = noteLabel(text);
    label->setAlignment(Qt::AlignCenter);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    view->viewport()->setLayout(column({label}, gap));

    const QAbstractItemModel* model = view->model();
    const auto update = [label, model] { label->setVisible(model->rowCount() == 0); };
    QObject::connect(model, &QAbstractItemModel::rowsInserted, label, update);
    QObject::connect(model, &QAbstractItemModel::rowsRemoved, label, update);
    QObject::connect(model, &QAbstractItemModel::modelReset, label, update);
    QObject::connect(model, &QAbstractItemModel::layoutChanged, label, update);
    update();
    return label;
}

} // namespace raptor
