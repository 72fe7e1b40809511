#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "app/tools/Run.h"
#include "core/base/Text.h"
#include "core/system/System.h"
#include "tools/shop/Publish.h"
#include "tools/shop/Shop.h"
#include "tools/shop/Stock.h"
#include "tools/shop/install/Plan.h"

#include <QCoreApplication>

#include <nlohmann/json.hpp>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <iostream>

namespace kiln {
namespace {

std::atomic<bool> shoppingIsCancelled = false;

/// Others have written much of what is printed, and must not be able to steer the terminal.
std::string printable(const std::string& text)
{
    QString shown = QString::fromStdString(text);
    for (QChar& each : shown) {
        if (each != '\n' && (each.category() == QChar::Other_Control || each.category() == QChar::Other_Format))
            each = '?';
    }
    return shown.toStdString();
}

void printLines(std::FILE* stream, const StringList& lines)
{
    clearProgress();
    for (const std::string& line : lines)
        std::fprintf(stream, "%s\n", printable(line).c_str());
}

/// Ctrl+C ends the work in good order.
void catchInterrupts(bool catches)
{
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, catches ? +[](int /*received*/) { shoppingIsCancelled = true; } : SIG_DFL);
}

/// Says what is at stake and then, unless `flag` was given, asks if there is someone to answer.
Result<> obtainConsent(const std::string& stake, const StringList& paths, bool isGiven, const char* flag)
{
    if (paths.empty())
        return {};
    printLines(stderr, {stake, shop::listPaths(paths)});
    if (isGiven)
        return {};
    std::string answer;
    if (os::isErrorATerminal()) {
        std::fputs("Go on? [y/N] ", stderr);
        catchInterrupts(false);
        std::getline(std::cin, answer);
        catchInterrupts(true);
    }
    answer = lowerCase(trim(answer));
    return answer == "y" || answer == "yes" ? Result<>()
                                            : Error{{}, concat("nothing was changed; to agree, give ", flag)};
}

nlohmann::json jsonOf(const shop::Entry& entry, const shop::Lock& lock)
{
    nlohmann::json dependencies = nlohmann::json::object();
    for (const auto& [name, range] : entry.dependencies)
        dependencies[name] = range.text();
    const auto installed = lock.packages.find(entry.name);
    return {{"name", entry.name},
            {"version", entry.version.text()},
            {"kind", entry.kind},
            {"summary", entry.summary},
            {"licence", entry.licence},
            {"author", entry.author},
            {"preview", entry.preview},
            {"kiln", entry.kiln.text()},
            {"dependencies", dependencies},
            {"holds_code", entry.holdsCode},
            {"size", entry.size},
            {"unpacked_size", entry.unpackedSize},
            {"sha256", entry.sha256},
            {"shop", entry.shop},
            {"installed",
             installed == lock.packages.end() ? nlohmann::json() : nlohmann::json(installed->second.version.text())}};
}

void printEntries(const std::vector<shop::Entry>& entries, const shop::Lock& lock, bool asJson)
{
    nlohmann::json all = nlohmann::json::array();
    StringList lines;
    for (const shop::Entry& entry : entries) {
        all.push_back(jsonOf(entry, lock));
        const auto installed = lock.packages.find(entry.name);
        lines.push_back(concat(
            entry.title(), " (", entry.kind, ", ", entry.licence, entry.holdsCode ? ", holds code" : "", ") from ",
            entry.shop,
            installed == lock.packages.end() ? "" : concat(" [", installed->second.version.text(), " installed]"),
            "\n    ", entry.summary));
    }
    printLines(stdout, asJson ? StringList{all.dump(2, ' ', true, nlohmann::json::error_handler_t::replace)} : lines);
}

Result<shop::Ranges> parsePackages(const StringList& words)
{
    shop::Ranges packages;
    for (const std::string& word : words) {
        const std::size_t at = word.find('@');
        const auto range = shop::VersionRange::parse(at == std::string::npos ? "*" : word.substr(at + 1));
        if (!range)
            return Error{{}, concat("'", word, "' needs a version after the @, such as 1.2.0, 1.2 or ^1.2")};
        packages[word.substr(0, at)] = *range;
    }
    return packages;
}

class Shopping {
public:
    explicit Shopping(const ShopCommand& command)
        : m_command(&command)
        , m_job{[](const std::string& step, double share) { showProgress(printable(step), share); },
                [] { return shoppingIsCancelled.load(); }, std::chrono::seconds(command.timeoutSeconds)}
    {}

    Result<> run()
    {
        using enum ShopCommand::Action;
        if (m_command->action == Publish)
            return publish();
        const auto project = shop::projectAround(m_command->project.empty() ? "." : m_command->project);
        if (!project && (m_command->action != Search || !m_command->project.empty()))
            return project.error();
        m_project = project ? *project : ".";
        const bool namesShop = m_command->action == Add || m_command->action == Forget;
        const std::string& typed = namesShop ? m_command->words.front() : m_command->shop;
        const Result<std::string> address = typed.empty() ? typed : shop::Shop::addressOf(typed, m_project);
        const Result<StringList> recovered = address ? shop::recover(m_project) : address.error();
        const Result<shop::Lock> lock = recovered ? shop::Lock::read(m_project) : recovered.error();
        if (!lock)
            return lock.error();
        printLines(stderr, *recovered);
        m_lock = *lock;
        m_shop = m_command->action == Forget && m_lock.shops.contains(typed) ? typed : *address;

        switch (m_command->action) {
        case Search: return search();
        case List: return list();
        case Install: return change(shop::Request::Action::Install, m_command->words);
        case Update: return change(shop::Request::Action::Update, m_command->words);
        case Remove: return change(shop::Request::Action::Remove, m_command->words);
        case Add: return change(shop::Request::Action::AddShop, {});
        default: return change(shop::Request::Action::ForgetShop, {});
        }
    }

private:
    Result<> publish() const
    {
        const Result<shop::Entry> entry =
            shop::publish(m_command->words.front(), m_command->shop, m_command->trusts, m_job);
        if (!entry)
            return entry.error();
        printLines(stdout, {concat("Published ", entry->title(), " in ", m_command->shop, " (",
                                   shop::describeSize(entry->size), entry->holdsCode ? ", holds code)" : ")")});
        return {};
    }

    Result<> search() const
    {
        std::set<std::string> shops = m_lock.shops;
        if (!m_shop.empty())
            shops.insert(m_shop);
        const shop::Stock stock = shop::Stock::of(shops, m_project, m_job);
        std::vector<shop::Entry> entries = stock.newest();
        std::erase_if(entries, [this](const shop::Entry& entry) {
            return !entry.matches(m_command->words) || (!m_command->kind.empty() && entry.kind != m_command->kind);
        });
        printEntries(entries, m_lock, m_command->json);
        if (entries.empty() && !m_command->json)
            printLines(stderr, {"No package matches."});
        StringList faults;
        for (const auto& [address, fault] : stock.faults)
            faults.push_back(fault.text());
        return faults.empty() ? Result<>() : Error{{}, join(faults, "\n")};
    }

    Result<> list() const
    {
        std::vector<shop::Entry> entries;
        entries.reserve(m_lock.packages.size());
        for (const auto& [name, package] : m_lock.packages)
            entries.push_back(package);
        printEntries(entries, m_lock, m_command->json);
        StringList shops{shop::builtInShop};
        shops.insert(shops.end(), m_lock.shops.begin(), m_lock.shops.end());
        if (!m_command->json)
            printLines(stdout, {"Shops: " + join(shops, ", ")});
        return {};
    }

    Result<> change(shop::Request::Action action, const StringList& words) const
    {
        const Result<shop::Ranges> packages = parsePackages(words);
        const Result<shop::Plan> plan =
            packages ? shop::Plan::prepare(m_project, {action, *packages, m_shop, m_command->overwrites}, m_job)
                     : packages.error();
        if (!plan)
            return plan.error();
        Result<> done =
            obtainConsent("These files hold code, which can do all that you can once the game is played:", plan->code(),
                          m_command->allowsCode, "--allow-code");
        if (done) {
            done = obtainConsent("These files are not as the package had them, and will be overwritten or removed:",
                                 plan->losses(), m_command->overwrites, "--overwrite");
        }
        if (done)
            done = plan->apply({.toCode = true, .toLosses = true}, m_job);
        if (!done)
            return done;
        const StringList outcome = plan->outcome();
        printLines(stderr, plan->notes());
        printLines(stdout, outcome.empty() ? StringList{"Nothing to do"} : outcome);
        return {};
    }

    const ShopCommand* m_command;
    shop::Job m_job;
    std::filesystem::path m_project;
    shop::Lock m_lock;
    std::string m_shop;
};

} // namespace

int run(const ShopCommand& command)
{
    int count = 1;
    std::string program = "kiln";
    std::array<char*, 2> arguments{program.data(), nullptr};
    const QCoreApplication application(count, arguments.data());
    catchInterrupts(true);
    const Result<> done = Shopping(command).run();
    clearProgress();
    return done ? 0
                : fail({{printable(done.error().location.file), done.error().location.line},
                        printable(done.error().message)});
}

} // namespace kiln
