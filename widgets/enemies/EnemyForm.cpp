#include "widgets/enemies/EnemyForm.h"

#include "core/edit/FieldEdits.h"
#include "core/edit/GraphicEdits.h"
#include "core/edit/Usage.h"
#include "core/project/Edits.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"

#include <QAction>
#include <QCheckBox>
#include <QEvent>
#include <QScrollArea>

namespace raptor {
namespace {

using T = EnemyType;

/// Within a subject, fields go in the order in which one thinks of them.
constexpr std::array readingOrder{
    &T::hits,       &T::money,   &T::bonus,      &T::bossflag,   &T::song,       &T::flighttype, &T::movespeed,
    &T::numflight,  &T::repos,   &T::numguns,    &T::countdown,  &T::shootstart, &T::shootcnt,   &T::shotspace,
    &T::shootframe, &T::suck,    &T::num_frames, &T::frame_rate, &T::animtype,   &T::rewind,     &T::numengs,
    &T::shadow,     &T::exptype, &T::item,       &T::ground,     &T::sfx};

} // namespace

EnemyForm::EnemyForm(Document& document, const Selection& selection, const Artwork& artwork, const Actions& actions,
                     QWidget* parent)
    : QWidget(parent), document_(document), selection_(selection), artwork_(artwork), title_(headingLabel()),
      about_(noteLabel()), reach_(noteLabel()), help_(noteLabel(tr("Point at a field to read what it does."))),
      refreshing_(this, [this] { refresh(); }) {
    QBoxLayout* body = column({}, gap + 2);
    for (const auto& [subject, title] : {std::pair(Subject::Toughness, tr("Toughness and reward")),
                                         {Subject::Movement, tr("Movement")},
                                         {Subject::Weapons, tr("Weapons")},
                                         {Subject::Appearance, tr("Looks")}}) {
        body->addWidget(headingLabel(title));
        body->addWidget(makeSubject(subject));
        body->addSpacing(gap);
    }
    auto* showUnused = new QCheckBox(tr("Show fields that the game ignores"));
    QWidget* unused = makeSubject(Subject::Unused);
    body->addWidget(showUnused);
    body->addWidget(unused);
    body->addStretch();
    unused->hide();

    auto* scroller = new QScrollArea;
    scroller->setWidget(wrap(body));
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    help_->setAlignment(Qt::AlignTop);
    help_->setFixedHeight(fontMetrics().lineSpacing() * 4 + 2);
    about_->setForegroundRole(QPalette::WindowText);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(column(
        {column({row({{title_, 1}, actionButton(actions[Command::NameType])}), about_, reach_, variant_}, gap + 2, 2),
         {scroller, 1},
         column({help_}, gap + 2)},
        0, 0));

    connect(showUnused, &QCheckBox::toggled, unused, &QWidget::setVisible);
    connect(variant_, &QPushButton::clicked, actions[Command::MakeVariant], &QAction::trigger);
    connect(graphic_, &ChoiceBox::edited, this, [this](int choice) {
        const ItemName name = graphics_.at(choice);
        const int frames = std::max(1, graphicLength(document_.project(), name.text()));
        write(tr("Change Graphic"), [&](EnemyType& type) {
            if (type.iname.text() != name.text()) {
                setGraphic(type, name, frames);
            }
        });
    });
    connect(&document, &Document::settled, &refreshing_, &Deferred::request);
    connect(&selection, &Selection::actorsChanged, &refreshing_, &Deferred::request);
    connect(&artwork, &Artwork::changed, this, [this] { graphics_.clear(); });
}

QWidget* EnemyForm::makeSubject(Subject subject) {
    QFormLayout* fields = form();
    const auto addRow = [&](const QString& text, QWidget* editor) {
        QLabel* label = plainLabel(text);
        label->setFixedWidth(fontMetrics().averageCharWidth() * 18);
        label->setToolTip(editor->toolTip());
        fields->addRow(label, editor);
    };
    if (subject == Subject::Appearance) {
        graphic_->setAccessibleName(tr("Graphic"));
        graphic_->setToolTip(tr("<b>Graphic</b> <code>iname</code><br>Enemy ▸ Replace Art brings in your own."));
        addRow(tr("Graphic"), graphic_);
    }
    for (const auto member : readingOrder) {
        const EnemyField& field = enemyField(member);
        if (field.info.subject != subject) {
            continue;
        }
        auto* editor = new FieldEditor(field.info);
        addRow(coreText(field.info.label), editor);
        editors_.emplace_back(&field, editor);
        for (QWidget* part : {editor->focusProxy(), fields->labelForField(editor)}) {
            part->setAccessibleDescription(coreText(field.info.help));
            part->installEventFilter(this);
        }
        connect(editor, &FieldEditor::edited, this, [this, &field](int value) {
            const bool isNumber = field.info.choices.empty() && field.info.unit != Unit::Flag;
            write(
                tr("Change %1").arg(coreText(field.info.label)),
                [&](EnemyType& type) { setField(type, field.member, value); },
                isNumber ? toQString(field.info.name) : QString());
        });
    }
    return wrap(fields);
}

bool EnemyForm::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
        help_->setText(static_cast<QWidget*>(watched)->accessibleDescription());
    }
    return false;
}

void EnemyForm::setTypes(std::vector<int> types) {
    types_ = std::move(types);
    document_.endMerge();
    refreshing_.request();
}

std::vector<const EnemyType*> EnemyForm::records() const {
    std::vector<const EnemyType*> found;
    for (const int index : types_) {
        if (const EnemyType* type = document_.banks().type({selection_.type().bank, index})) {
            found.push_back(type);
        }
    }
    return found;
}

void EnemyForm::write(const QString& label, const std::function<void(EnemyType&)>& change, const QString& mergeKey) {
    const auto edit = [&](SpriteLibrary& library) {
        for (const int index : types_) {
            change(library.types.at(index));
        }
    };
    document_.apply(label, [&](Project& project) { editLibrary(project, selection_.type().bank, edit); }, mergeKey);
    refreshing_.request();
}

void EnemyForm::refresh() {
    const std::vector<const EnemyType*> shown = records();
    setEnabled(!shown.empty());
    showReach();
    constexpr int longestAbout = 240;
    about_->setText(shown.size() == 1
                        ? describeType(document_, {selection_.type().bank, types_.front()}).left(longestAbout)
                        : QString());
    if (shown.empty()) {
        title_->setText(tr("No enemy type selected"));
        return;
    }
    title_->setText(shown.size() == 1 ? typeName(document_.banks(), {selection_.type().bank, types_.front()})
                                      : tr("%1 enemy types").arg(shown.size()));
    const auto areAlike = [&](auto valueOf) {
        return std::ranges::all_of(shown, [&](const EnemyType* type) {
            return std::invoke(valueOf, *type) == std::invoke(valueOf, *shown[0]);
        });
    };
    for (const auto& [field, editor] : editors_) {
        editor->showValue(areAlike(field->member) ? std::optional(shown[0]->*field->member) : std::nullopt);
    }
    listGraphics();
    const auto graphic =
        static_cast<int>(std::ranges::find(graphics_, shown[0]->iname.text(), &ItemName::text) - graphics_.begin());
    graphic_->showValue(areAlike([](const EnemyType& type) { return type.iname.text(); }) ? std::optional(graphic)
                                                                                          : std::nullopt);
}

void EnemyForm::listGraphics() {
    std::map<std::string_view, TypeRef> users;
    for (const Bank& bank : document_.banks()) {
        for (int index = 0; index < bank.typeCount(); ++index) {
            users.try_emplace(bank.type(index)->iname.text(), TypeRef{bank.number(), index});
        }
    }
    if (std::ranges::equal(graphics_, users, {}, &ItemName::text, [](const auto& user) { return user.first; })) {
        return;
    }
    graphics_.clear();
    graphic_->clear();
    for (const auto& [name, type] : users) {
        const ItemName& stored = document_.banks().type(type)->iname;
        graphic_->addChoice(countOf(graphics_), toQString(stored.printable()), pictureIcon(artwork_.enemy(type)));
        graphics_.push_back(stored);
    }
}

void EnemyForm::showReach() {
    const std::vector<UseCount> uses = countTypeUses(document_.project(), selection_.type().bank);
    UseCount total;
    for (const int index : types_) {
        const UseCount use = hasIndex(uses, index) ? uses[index] : UseCount();
        total = {total.placed + use.placed, 0, std::max(total.levels, use.levels)};
    }
    if (total.placed == 0) {
        reach_->setText(types_.empty() ? QString() : tr("No level uses it yet."));
    } else if (types_.size() > 1) {
        reach_->setText(tr("An edit affects %1.").arg(actorCountText(total.placed)));
    } else {
        reach_->setText(tr("An edit affects %1 in %2.")
                            .arg(actorCountText(total.placed), counted(total.levels, tr("%1 level"), tr("%1 levels"))));
    }
    const ActorIds ofType = selection_.level() ? actorsOfType(*selection_.level(), selection_.type()) : ActorIds();
    const auto selected = std::ranges::count_if(ofType, [&](ActorId id) { return selection_.actors().contains(id); });
    variant_->setText(counted(selected, tr("Make a Variant for the %1 Selected Actor"),
                              tr("Make a Variant for the %1 Selected Actors")));
    variant_->setVisible(types_.size() == 1 && selected > 0 && selected < total.placed);
}

} // namespace raptor
