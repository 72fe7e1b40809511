#include "BlendWriter.h"

#include <algorithm>
#include <bit>

#define ZLIB_CONST
#include <zlib.h>

namespace kiln::test {

using Node = BlendWriter::Node;

Node& Node::set(const std::string& member, const glm::mat4& matrix)
{
    return numbers(member, "float", {&matrix[0][0], &matrix[0][0] + 16});
}

Node& Node::numbers(const std::string& member, const std::string& type, std::vector<double> values)
{
    m_fields[member] = {type, false, std::move(values)};
    return *this;
}

Node& Node::text(const std::string& member, const std::string& text)
{
    std::vector<double> letters(text.begin(), text.end());
    letters.push_back(0);
    return numbers(member, "char", letters);
}

Node& Node::part(const std::string& member, const std::string& type, std::size_t index)
{
    Field& field = m_fields[member];
    field.type = type;
    while (field.parts.size() <= index)
        field.parts.push_back(&m_writer->make(type, ""));
    return *field.parts[index];
}

Node& Node::pointTo(const std::string& member, std::uint64_t address, std::size_t index)
{
    Field& field = m_fields[member];
    field.type = "void";
    field.isPointer = true;
    field.addresses.resize(std::max(field.addresses.size(), index + 1));
    field.addresses[index] = address;
    return *this;
}

Node& Node::point(const std::string& member, const Node& target, std::size_t index)
{
    return pointTo(member, target.m_address, index);
}

Node& Node::pointNowhere(const std::string& member)
{
    return pointTo(member, 0xdead0001);
}

Node& Node::own(const std::string& member, const std::string& type)
{
    Node& made = m_writer->make(type, "DATA");
    point(member, made);
    return made;
}

Node& Node::append(const std::string& member, const std::string& type)
{
    Node*& last = m_behind[member];
    last = &(last ? last->own("next", type) : part(member, "ListBase").own("first", type));
    return *last;
}

Node& Node::blockBehind(const std::string& member)
{
    Node*& block = m_behind[member];
    return *(block = block ? block : &own(member, ""));
}

Node& Node::element(const std::string& member, const std::string& type)
{
    return *blockBehind(member).m_row.emplace_back(&m_writer->make(type, ""));
}

Node& Node::link(const std::string& member, const Node* target)
{
    blockBehind(member).m_links.push_back(target ? target->m_address : 0);
    return *this;
}

Node& Node::bytes(const std::string& member, const std::string& bytes)
{
    blockBehind(member).m_bytes = bytes + '\0';
    return *this;
}

Node& Node::floats(const std::string& member, std::vector<float> values)
{
    blockBehind(member).m_floats = std::move(values);
    return *this;
}

Node& BlendWriter::make(const std::string& type, const std::string& code)
{
    Node& node = m_nodes.emplace_back();
    node.m_writer = this;
    node.m_type = type;
    node.m_code = code;
    node.m_address = 0x1000 + 0x10 * m_nodes.size();
    return node;
}

Node& BlendWriter::add(const std::string& code, const std::string& type, const std::string& name)
{
    Node& node = make(type, code);
    node.part("id", "ID").text("name", code + name);
    return node;
}

Node& BlendWriter::linked(const std::string& library, const std::string& code, const std::string& name)
{
    add("LI", "Library", "library").text("name", library);
    return make("ID", "ID").text("name", code + name);
}

Node& BlendWriter::global()
{
    return *(m_global = m_global ? m_global : &make("FileGlobal", "GLOB").set("subversion", 9));
}

class BlendWriter::Encoder {
public:
    Encoder(const std::deque<Node>& nodes, const Options& options) : m_options(options)
    {
        m_structs["A"]; // The first struct is the one that plain data claims to be.
        for (const Node& node : nodes) {
            if (!node.m_type.empty())
                declare(node);
        }
    }

    std::string block(const Node& node) const
    {
        std::string body = node.m_type.empty() ? node.m_bytes : encode(&node, node.m_type);
        for (const Node* each : node.m_row)
            body += encode(each, each->m_type);
        for (const std::uint64_t address : node.m_links)
            body += number(address, m_options.pointerSize);
        for (const float each : node.m_floats)
            body += number(std::bit_cast<std::uint32_t>(each), 4);
        const auto found = m_structs.find(node.m_row.empty() ? node.m_type : node.m_row.front()->m_type);
        return block(node.m_code, node.m_address,
                     found == m_structs.end() ? 0 : std::distance(m_structs.begin(), found), body);
    }

    std::string block(std::string code, std::uint64_t address, std::size_t layout, const std::string& body) const
    {
        code.resize(4);
        return code + number(padded(body).size(), 4) + number(address, m_options.pointerSize) + number(layout, 4)
               + number(1, 4) + padded(body);
    }

    std::string sdna() const
    {
        std::vector<std::string> types{"char", "short", "int", "float", "void"};
        for (const auto& [type, members] : m_structs)
            types.push_back(type);
        const auto indexOf = [&](const std::string& type) {
            return number(std::ranges::find(types, type) - types.begin(), 2);
        };
        std::string names;
        std::string structs;
        std::size_t nameCount = 0;
        for (const auto& [type, members] : m_structs) {
            structs += indexOf(type) + number(members.size(), 2);
            for (const Declared& member : members) {
                names += (member.isPointer ? "*" : "") + member.name
                         + (member.count > 1 ? '[' + std::to_string(member.count) + ']' : "") + '\0';
                structs += indexOf(member.type) + number(nameCount++, 2);
            }
        }
        std::string typeNames;
        std::string sizes;
        for (const std::string& type : types) {
            typeNames += type + '\0';
            sizes += number(sizeOf(type), 2);
        }
        return "SDNANAME" + number(nameCount, 4) + padded(names) + "TYPE" + number(types.size(), 4) + padded(typeNames)
               + "TLEN" + padded(sizes) + "STRC" + number(m_structs.size(), 4) + structs;
    }

private:
    struct Declared {
        std::string name;
        std::string type;
        bool isPointer = false;
        std::size_t count = 1;
    };

    static std::string padded(const std::string& bytes)
    {
        return bytes + std::string((4 - bytes.size() % 4) % 4, '\0');
    }

    void declare(const Node& node)
    {
        std::vector<Declared>& members =
            m_structs.try_emplace(node.m_type, std::vector<Declared>{{"next", "void", true}}).first->second;
        for (const auto& [name, field] : node.m_fields) {
            auto known = std::ranges::find(members, name, &Declared::name);
            if (known == members.end())
                known = members.insert(known, {name, field.type, field.isPointer});
            known->type = field.type == "float" ? field.type : known->type;
            known->count = std::max({known->count, field.numbers.size(), field.parts.size(), field.addresses.size()});
        }
    }

    std::size_t sizeOf(const std::string& type) const
    {
        return m_structs.contains(type) ? encode(nullptr, type).size() : type == "char" ? 1 : type == "short" ? 2 : 4;
    }

    std::string number(std::uint64_t value, std::size_t size) const
    {
        std::string bytes;
        for (std::size_t index = 0; index < size; ++index)
            bytes += static_cast<char>(value >> 8 * (m_options.isBigEndian ? size - 1 - index : index));
        return bytes;
    }

    std::string encode(const Node* node, const std::string& type) const
    {
        std::string bytes;
        for (const Declared& member : m_structs.at(type)) {
            const Node::Field field =
                node && node->m_fields.contains(member.name) ? node->m_fields.at(member.name) : Node::Field();
            for (std::size_t index = 0; index < member.count; ++index)
                bytes += encode(member, field, index);
        }
        return bytes;
    }

    std::string encode(const Declared& member, const Node::Field& field, std::size_t index) const
    {
        if (member.isPointer)
            return number(index < field.addresses.size() ? field.addresses[index] : 0, m_options.pointerSize);
        if (m_structs.contains(member.type))
            return encode(index < field.parts.size() ? field.parts[index] : nullptr, member.type);
        const double value = index < field.numbers.size() ? field.numbers[index] : 0;
        return number(member.type == "float" ? std::bit_cast<std::uint32_t>(static_cast<float>(value))
                                             : static_cast<std::uint64_t>(static_cast<std::int64_t>(value)),
                      sizeOf(member.type));
    }

    Options m_options;
    std::map<std::string, std::vector<Declared>> m_structs;
};

std::string BlendWriter::bytes(const Options& options) const
{
    const Encoder encoder(m_nodes, options);
    std::string file = std::string("BLENDER") + (options.pointerSize == 4 ? '_' : '-')
                       + (options.isBigEndian ? 'V' : 'v') + std::to_string(options.version);
    for (const Node& node : m_nodes) {
        if (!node.m_code.empty())
            file += encoder.block(node);
    }
    file += encoder.block("DNA1", 1, 0, encoder.sdna()) + encoder.block("ENDB", 0, 0, "");
    return options.isGzipped ? gzipped(file) : file;
}

std::string gzipped(const std::string& bytes)
{
    z_stream stream{};
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
    std::string packed(deflateBound(&stream, bytes.size()), '\0');
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = bytes.size();
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = packed.size();
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

} // namespace kiln::test
