#include "gui/editor/inspector/editors/ChoiceEditors.h"

#include "game/draw/Stage.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/assets/AssetBox.h"
#include "gui/editor/inspector/texture/TextureSection.h"
#include "gui/editor/widgets/Controls.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>

namespace kiln {
namespace {

class SwitchEditor : public FieldEditor {
public:
    explicit SwitchEditor(const Binding& bound) : FieldEditor(bound), m_box(new QCheckBox)
    {
        m_box->setAccessibleName(bound.label);
        box().addWidget(m_box);
        connect(m_box, &QCheckBox::clicked, this, [this](bool on) { binding().set(on); });
    }

    void display(const Value& value) override { m_box->setChecked(value.get<bool>()); }

private:
    QCheckBox* m_box;
};

/// Its options are asked for anew whenever the list opens.
class OptionEditor : public FieldEditor {
public:
    struct Option {
        QString text;
        std::string value;
    };
    using Options = std::function<std::vector<Option>()>;

    OptionEditor(const Binding& bound, Options options)
        : FieldEditor(bound)
        , m_options(std::move(options))
        , m_box(new ChoiceBox)
    {
        m_box->setAccessibleName(bound.label);
        box().addWidget(m_box);
        connect(m_box, &ChoiceBox::aboutToPopUp, this, [this] { fill(binding().value()); });
        connect(m_box, qOverload<int>(&QComboBox::activated), this,
                [this](int index) { binding().set(m_box->itemData(index).toString().toStdString()); });
    }

    void display(const Value& value) override
    {
        if (!m_box->view()->isVisible())
            fill(value);
    }

private:
    void fill(const Value& value)
    {
        const QString current = toQt(value.get<std::string>());
        m_box->clear();
        for (const Option& option : m_options())
            m_box->addItem(option.text, toQt(option.value));
        if (m_box->findData(current) < 0)
            m_box->addItem(current, current);
        m_box->setCurrentIndex(m_box->findData(current));
    }

    Options m_options;
    ChoiceBox* m_box;
};

class AssetEditor : public FieldEditor {
public:
    explicit AssetEditor(const Binding& bound)
        : FieldEditor(bound)
        , m_box(new AssetBox(*bound.workspace, bound.field.asset, tr("None")))
    {
        m_box->setAccessibleName(bound.label);
        if (bound.field.asset == AssetKind::Image)
            offerNewTextures(*m_box, bound);
        box().addWidget(m_box);
        connect(m_box, &AssetBox::picked, this, [this](const QString& path) { binding().setPath(path); });
    }

    void display(const Value& value) override { m_box->setPath(toQt(value.get<std::string>())); }

private:
    AssetBox* m_box;
};

class LinkEditor : public FieldEditor {
public:
    LinkEditor(const Binding& bound, const QString& text, const Value& value) : FieldEditor(bound)
    {
        QPushButton* link = makeLinkButton(text);
        link->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box().addWidget(link);
        connect(link, &QPushButton::clicked, this, [this, value] { binding().set(value); });
    }

    void display(const Value& /*value*/) override {}
};

/// Empty while the model is loading.
const std::vector<AnimationClip>& clipsOf(const Binding& binding)
{
    static const std::vector<AnimationClip> none;
    const FieldKey key{"Mesh", "model"};
    const std::string path = binding.source->value(key).value_or("").get<std::string>();
    if (path.empty())
        return none;
    const Location user = binding.workspace->scene().locate(binding.source->object(), key);
    const std::shared_ptr<const Model>& model = binding.workspace->stage().assets().model(path, user).data;
    return model ? model->clips : none;
}

} // namespace

FieldEditor* makeSwitchEditor(const Binding& binding)
{
    return new SwitchEditor(binding);
}

FieldEditor* makeChoiceEditor(const Binding& binding)
{
    std::vector<OptionEditor::Option> options;
    options.reserve(binding.field.choices.size());
    for (const std::string& choice : binding.field.choices)
        options.push_back({displayName(choice), choice});
    return new OptionEditor(binding, [options] { return options; });
}

FieldEditor* makeAssetEditor(const Binding& binding)
{
    return new AssetEditor(binding);
}

FieldEditor* makeClipEditor(const Binding& binding)
{
    return new OptionEditor(binding, [binding] {
        std::vector<OptionEditor::Option> options{{FieldEditor::tr("First clip"), ""}};
        for (const AnimationClip& clip : clipsOf(binding))
            options.push_back(
                {FieldEditor::tr("%1  (%2 s)").arg(toQt(clip.name), QString::number(clip.duration, 'f', 1)),
                 clip.name});
        return options;
    });
}

bool hasClips(const Binding& binding)
{
    return !clipsOf(binding).empty();
}

FieldEditor* makeLinkEditor(const Binding& binding, const QString& text, const Value& value)
{
    return new LinkEditor(binding, text, value);
}

} // namespace kiln
