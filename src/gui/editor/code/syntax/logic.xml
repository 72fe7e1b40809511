<?xml version="1.0" encoding="UTF-8"?>
<language name="Kiln Logic" version="1" kateversion="5.0" section="Scripts" extensions="*.logic" license="MIT">
  <highlighting>
    <list name="rules">
      <item>when</item><item>run</item><item>state</item><item>and</item><item>or</item><item>not</item>
    </list>
    <list name="declarations">
      <item>property</item><item>timer</item><item>sensor</item><item>actuator</item>
    </list>
    <list name="constants">
      <item>true</item><item>false</item><item>self</item><item>source</item><item>hit</item><item>game</item>
    </list>
    <contexts>
      <context name="Text" attribute="Plain" lineEndContext="#stay">
        <RegExpr String="#.*" attribute="Comment"/>
        <RegExpr String="&quot;(\\.|[^&quot;\\])*&quot;?" attribute="Text"/>
        <RegExpr String="\b\w+(?=\s*:)" attribute="Field"/>
        <keyword String="rules" attribute="Keyword"/>
        <keyword String="declarations" attribute="Keyword"/>
        <keyword String="constants" attribute="Constant"/>
        <Detect2Chars char="-" char1="&gt;" attribute="Keyword"/>
        <RegExpr String="\b[A-Z]\w*(?=\()" attribute="Brick"/>
        <RegExpr String="\b[a-z_]\w*(?=\()" attribute="Function"/>
        <DetectIdentifier/>
        <RegExpr String="\d+\.?\d*([eE][-+]?\d+)?" attribute="Number"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Plain" defStyleNum="dsNormal"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Text" defStyleNum="dsString"/>
      <itemData name="Field" defStyleNum="dsAttribute"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="Constant" defStyleNum="dsConstant"/>
      <itemData name="Brick" defStyleNum="dsDataType"/>
      <itemData name="Function" defStyleNum="dsFunction"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
    </itemDatas>
  </highlighting>
</language>
