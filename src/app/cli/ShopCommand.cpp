#include "app/cli/ShopCommand.h"

#include "tools/shop/format/Package.h"

#include <CLI/CLI.hpp>

namespace kiln {

void describe(CLI::App& app, ShopCommand& command)
{
    using enum ShopCommand::Action;
    const auto addAction = [&](ShopCommand::Action action, const char* name, const char* help) {
        CLI::App* sub = app.add_subcommand(name, help);
        sub->parse_complete_callback([&command, action] { command.action = action; });
        if (action != Publish) {
            sub->add_option("--project", command.project, "The project; by default, the one around the current folder")
                ->type_name("DIR");
        }
        return sub;
    };
    const auto addWords = [&command](CLI::App* sub, const char* name, const char* help) {
        return sub->add_option(name, command.words, help)->type_name("");
    };
    app.require_subcommand(1);

    CLI::App* search = addAction(Search, "search", "List the packages that the shops offer");
    addWords(search, "WORDS", "Only those that have all these words");
    search->add_option("--kind", command.kind, "Only those of one kind")
        ->type_name("KIND")
        ->check(CLI::IsMember(StringList(shop::packageKinds.begin(), shop::packageKinds.end())));
    CLI::App* list = addAction(List, "list", "List the project's packages and shops");
    CLI::App* install = addAction(Install, "install", "Install packages, with those that they need");
    addWords(install, "NAME", "NAME or NAME@VERSION. With none, exactly what packages.lock pins");
    CLI::App* update = addAction(Update, "update", "Take the newest versions that fit");
    addWords(update, "NAME", "An installed package; by default, all");
    CLI::App* remove = addAction(Remove, "remove", "Remove packages, with those that only they need");
    addWords(remove, "NAME", "An installed package")->required();

    CLI::App* publish = addAction(Publish, "publish", "Check a package, and put it in a shop's folder");
    addWords(publish, "FOLDER", "The package's, with its package.toml")->required()->expected(1);
    publish->add_option("--shop", command.shop, "The shop's folder, which may be new")->type_name("DIR")->required();
    publish->add_flag("--trust", command.trusts, "Run its plugins, and those that it needs, to check it");

    CLI::App* add = addAction(Add, "add", "Have the project remember a shop");
    addWords(add, "SHOP", "A folder, or an http or https address")->required()->expected(1);
    CLI::App* forget = addAction(Forget, "forget", "Have the project forget a shop");
    addWords(forget, "SHOP", "As `kiln shop list` shows it")->required()->expected(1);

    for (CLI::App* sub : {search, install, update})
        sub->add_option("--shop", command.shop, "Another shop: a folder, or an http or https address")
            ->type_name("PATH");
    for (CLI::App* sub : {search, list})
        sub->add_flag("--json", command.json, "Print JSON");
    for (CLI::App* sub : {install, update})
        sub->add_flag("--allow-code", command.allowsCode, "Do not ask about packages that hold code");
    for (CLI::App* sub : {install, update, remove})
        sub->add_flag("--overwrite", command.overwrites, "Discard your changes to the packages' files");
    for (CLI::App* sub : {search, install, update, add}) {
        sub->add_option("--timeout", command.timeoutSeconds, "How long a server may be silent; by default 30")
            ->type_name("SECONDS")
            ->check(CLI::Range(1, 3600).description(""));
    }
}

} // namespace kiln
