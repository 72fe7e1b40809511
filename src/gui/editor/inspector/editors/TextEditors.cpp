#include "gui/editor/inspector/editors/TextEditors.h"

#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/assets/AssetBox.h"
#include "gui/editor/code/Highlighting.h"
#include "gui/editor/code/ModuleOffer.h"
#include "gui/editor/code/complete/Completer.h"
#include "gui/editor/code/complete/LogicSuggestions.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/ElidedLabel.h"
#include "gui/editor/widgets/fields/CodeBox.h"
#include "logic/CheckLogic.h"
#include "tools/merge/Reconcile.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

namespace kiln {
namespace {

class LineEditor : public FieldEditor {
public:
    explicit LineEditor(const Binding& bound) : FieldEditor(bound), m_line(new QLineEdit)
    {
        m_line->setAccessibleName(bound.label);
        m_line->setMaxLength(std::numeric_limits<int>::max());
        box().addWidget(m_line);
        connect(m_line, &QLineEdit::editingFinished, this, [this] {
            if (!m_line->isModified())
                return;
            m_line->setModified(false);
            binding().set(m_line->text().toStdString());
        });
    }

    void display(const Value& value) override
    {
        if (m_line->isModified())
            return;
        m_line->setText(toQt(value.get<std::string>()));
        m_line->setCursorPosition(0);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Escape)
            m_line->setText(toQt(binding().value().get<std::string>()));
        // The keyboard goes back to the window, so that Ctrl+Z takes back the edit and not the typing.
        if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            m_line->clearFocus();
        else
            event->ignore();
    }

private:
    QLineEdit* m_line;
};

class LogicEditor : public FieldEditor {
public:
    explicit LogicEditor(const Binding& bound)
        : FieldEditor(bound, Qt::Vertical)
        , m_code(new CodeBox)
        , m_errors(makePlainLabel({}, "error"))
        , m_offer(new ModuleOffer(*bound.workspace))
    {
        m_code->setAccessibleName(bound.label);
        m_code->setPlaceholderText("when Always() -> Motion(turn: [0, 0, 90])");
        highlight(*m_code->document(), CodeKind::Logic);
        new Completer(*m_code, logicSuggester(*bound.workspace));
        m_errors->setObjectName("logicErrors");
        m_errors->setWordWrap(true);
        m_errors->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_errors->hide();
        box().addWidget(m_code);
        box().addWidget(m_errors);
        box().addWidget(m_offer);
        connect(m_code, &CodeBox::textEdited, this, &LogicEditor::check);
        connect(m_code, &CodeBox::finished, this, &LogicEditor::apply);
        connect(bound.workspace, &Workspace::edited, this, &LogicEditor::rescueTyping);
    }

    void display(const Value& value) override
    {
        if (!m_code->document()->isModified())
            m_start = value.get<std::string>();
        m_code->setCode(toQt(value.get<std::string>()));
        check();
    }

    bool isWide() const override { return true; }

private:
    /// A team mate may have changed the logic, or removed the object, during the typing.
    void apply()
    {
        const std::string typed = m_code->code().toStdString();
        const std::string now = binding().value().get<std::string>();
        binding().set(now == m_start ? typed : reconcile("object.logic", m_start, now, typed).value_or(typed));
    }

    void rescueTyping(const Edit& edit)
    {
        Workspace& workspace = *binding().workspace;
        if (!std::holds_alternative<RemoveObject>(edit) || !m_code->document()->isModified()
            || workspace.scene().find(workspace.activeObject()))
            return;
        m_code->document()->setModified(false);
        workspace.reportFailure({{}, "the object was deleted while you typed this:\n" + m_code->code().toStdString()});
    }

    void check()
    {
        constexpr int mostShown = 4;
        QStringList messages;
        std::vector<int> lines;
        for (const Error& error : checkLogic(m_code->code().toStdString(), {{}, 1})) {
            lines.push_back(error.location.line);
            if (messages.size() < mostShown)
                messages << tr("Line %1: %2").arg(error.location.line).arg(toQt(error.message));
        }
        m_code->markLines(lines);
        m_errors->setText(messages.join('\n'));
        m_errors->setHidden(messages.isEmpty());
        m_offer->setLogic(m_code->code());
    }

    std::string m_start; ///< The logic when the typing began.
    CodeBox* m_code;
    QLabel* m_errors;
    ModuleOffer* m_offer;
};

class ListEditor : public FieldEditor {
public:
    explicit ListEditor(const Binding& bound) : FieldEditor(bound, Qt::Vertical)
    {
        if (bound.field.asset != AssetKind::None) {
            auto* files = new AssetBox(*bound.workspace, bound.field.asset, tr("Add a file"));
            connect(files, &AssetBox::picked, this, &ListEditor::add);
            box().addWidget(files);
        } else {
            auto* line = new QLineEdit;
            line->setPlaceholderText(tr("Add"));
            connect(line, &QLineEdit::editingFinished, this, [this, line] {
                const QString typed = line->text().trimmed();
                line->setText({});
                add(typed);
            });
            box().addWidget(line);
        }
    }

    void display(const Value& value) override
    {
        for (QWidget* chip : std::exchange(m_chips, {})) {
            chip->hide();
            chip->deleteLater(); // Its button may be the caller.
        }
        for (const std::string& item : value.get<StringList>())
            box().insertWidget(box().count() - 1, m_chips.emplace_back(makeChip(item)));
    }

private:
    QWidget* makeChip(const std::string& item)
    {
        QToolButton* remove = makeIconButton("close", tr("Remove"));
        remove->setIconSize({12, 12});
        connect(remove, &QToolButton::clicked, this,
                [this, item] { changeList([&item](StringList& list) { std::erase(list, item); }); });
        auto* chip = new QFrame;
        chip->setObjectName("chip");
        chip->setFixedHeight(24);
        chip->setToolTip(plainToolTip(toQt(item)));
        auto* layout = new QHBoxLayout(chip);
        layout->setContentsMargins(8, 0, 0, 0);
        layout->addWidget(new ElidedLabel(toQt(item)), 1);
        layout->addWidget(remove);
        return chip;
    }

    void add(const QString& text)
    {
        if (text.isEmpty())
            return;
        changeList([item = text.toStdString()](StringList& list) {
            if (std::ranges::find(list, item) == list.end())
                list.push_back(item);
        });
    }

    /// Each selected object keeps the rest of its own list.
    void changeList(const std::function<void(StringList&)>& change) const
    {
        binding().change([&change](const Value& present) {
            StringList list = present.get<StringList>();
            change(list);
            return Value(std::move(list));
        });
    }

    std::vector<QWidget*> m_chips;
};

class RawEditor : public FieldEditor {
public:
    explicit RawEditor(const Binding& bound) : FieldEditor(bound)
    {
        auto* line = new QLineEdit(toQt(bound.field.defaultValue.toml()));
        line->setReadOnly(true);
        line->setProperty("role", "warning");
        line->setToolTip(plainToolTip(toQt(bound.field.doc)));
        line->addAction(theme::icon("warning", theme::warning), QLineEdit::LeadingPosition)
            ->setToolTip(line->toolTip());
        line->setCursorPosition(0);
        box().addWidget(line);
    }

    void display(const Value& /*value*/) override {}
};

class NoteEditor : public FieldEditor {
public:
    NoteEditor(const Binding& bound, const QString& text) : FieldEditor(bound)
    {
        box().addWidget(new ElidedLabel(text, "dim"));
    }

    void display(const Value& /*value*/) override {}
};

} // namespace

FieldEditor* makeLineEditor(const Binding& binding)
{
    return new LineEditor(binding);
}

FieldEditor* makeLogicEditor(const Binding& binding)
{
    return new LogicEditor(binding);
}

FieldEditor* makeListEditor(const Binding& binding)
{
    return new ListEditor(binding);
}

FieldEditor* makeRawEditor(const Binding& binding)
{
    return new RawEditor(binding);
}

FieldEditor* makeNoteEditor(const Binding& binding, const QString& text)
{
    return new NoteEditor(binding, text);
}

} // namespace kiln
