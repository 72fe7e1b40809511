// With --add, this program adds the new names to public-names.txt, and removes none.

#include "app/modules/Modules.h"
#include "promises/QmlNames.h"
#include "support/Check.h"
#include "support/RunKiln.h"

#include <iostream>

using namespace kiln;
using namespace kiln::test;

namespace {

std::filesystem::path listFile()
{
    return QFINDTESTDATA("public-names.txt").toStdString();
}

Names linesOf(const std::string& text)
{
    Names names;
    for (const std::string_view line : split(text, '\n'))
        names.emplace(line);
    names.erase("");
    return names;
}

std::string textOf(const Names& names)
{
    std::string text;
    for (const std::string& name : names)
        text += name + '\n';
    return text;
}

Result<Names> presentNames()
{
    const Outcome outer = runProgramIn(listFile().parent_path(), "/usr/bin/python3",
                                       {"outer_names.py", QString::fromStdString(programPath("kiln"))});
    if (outer.status != 0)
        return Error{{"outer_names.py"}, outer.errors};
    Names names = linesOf(outer.output);
    names.merge(registeredNames());
    names.merge(qmlNames());
    return names;
}

Names without(Names names, const Names& others)
{
    std::erase_if(names, [&others](const std::string& name) { return others.contains(name); });
    return names;
}

Result<> addNewNames()
{
    const Result<Names> present = presentNames();
    if (!present)
        return present.error();
    Names listed = linesOf(*readText(listFile()));
    std::cout << textOf(without(*present, listed));
    listed.insert(present->begin(), present->end());
    return writeAtomically(listFile(), textOf(listed));
}

} // namespace

class PublicNamesTest : public QObject {
    Q_OBJECT

private slots:
    void theListIsSorted()
    {
        const std::string text = *readText(listFile());
        QVERIFY(!text.empty() && text == textOf(linesOf(text)));
    }

    void noListedNameHasGone()
    {
        const Result<Names> present = presentNames();
        VERIFY_OK(present);
        const Names listed = linesOf(*readText(listFile()));
        const Names unlisted = without(*present, listed);
        if (!unlisted.empty()) {
            qWarning("%zu names are not promised yet, such as '%s'. Add them with: build/bin/PublicNamesTest --add",
                     unlisted.size(), unlisted.begin()->c_str());
        }
        const Names gone = without(listed, *present);
        QVERIFY2(gone.empty(),
                 ("Projects may use these, so bring them back, if only as aliases. A new name goes beside "
                  "them, by build/bin/PublicNamesTest --add.\n"
                  + textOf(gone))
                     .c_str());
    }
};

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    installModules();
    if (!QGuiApplication::arguments().contains("--add")) {
        PublicNamesTest tests;
        return QTest::qExec(&tests, argc, argv);
    }
    const Result<> added = addNewNames();
    if (!added)
        std::cerr << added.error().text() << '\n';
    return added ? 0 : 1;
}

#include "PublicNamesTest.moc"
