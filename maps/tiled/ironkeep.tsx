<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ironkeep" tilewidth="64" tileheight="64" tilecount="208" columns="16">
 <properties>
  <property name="icons" type="string" value="yes"/>
 </properties>
 <image source="ironkeep.png" width="1024" height="832"/>
 <tile id="0" type="start north"/>
 <tile id="1" type="start east"/>
 <tile id="2" type="start south"/>
 <tile id="3" type="start west"/>
 <tile id="4" type="door"/>
 <tile id="5" type="door gold"/>
 <tile id="6" type="door silver"/>
 <tile id="7" type="door lift"/>
 <tile id="8" type="door sealed"/>
 <tile id="9" type="exit"/>
 <tile id="10" type="secret-exit"/>
 <tile id="11" type="pushwall"/>
 <tile id="12" type="grate"/>
 <tile id="13" type="victory"/>
 <tile id="14" type="sky"/>
 <tile id="15" type="light"/>
 <tile id="16" type="wall brick-banner"/>
 <tile id="17" type="wall brick-motley"/>
 <tile id="18" type="wall brick-wreath"/>
 <tile id="19" type="wall brick"/>
 <tile id="20" type="wall cave-bloody"/>
 <tile id="21" type="wall cave-splashed"/>
 <tile id="22" type="wall cave-stained"/>
 <tile id="23" type="wall cave"/>
 <tile id="24" type="wall concrete-cracked"/>
 <tile id="25" type="wall concrete-map"/>
 <tile id="26" type="wall concrete-portrait"/>
 <tile id="27" type="wall concrete-vent"/>
 <tile id="28" type="wall concrete"/>
 <tile id="29" type="wall crystal-stained"/>
 <tile id="30" type="wall crystal"/>
 <tile id="31" type="wall dungeon-cell-bones"/>
 <tile id="32" type="wall dungeon-cell"/>
 <tile id="33" type="wall dungeon-drain"/>
 <tile id="34" type="wall dungeon-rough"/>
 <tile id="35" type="wall dungeon-sign"/>
 <tile id="36" type="wall dungeon"/>
 <tile id="37" type="wall furnace"/>
 <tile id="38" type="wall lift-entrance"/>
 <tile id="39" type="wall lift-rail"/>
 <tile id="40" type="wall marble-banner"/>
 <tile id="41" type="wall marble-veined"/>
 <tile id="42" type="wall marble"/>
 <tile id="43" type="wall panel"/>
 <tile id="44" type="wall sandstone-rough"/>
 <tile id="45" type="wall sandstone"/>
 <tile id="46" type="wall stained-glass"/>
 <tile id="47" type="wall steel-sign"/>
 <tile id="48" type="wall steel"/>
 <tile id="49" type="wall stone-banner"/>
 <tile id="50" type="wall stone-mossy"/>
 <tile id="51" type="wall stone-niche"/>
 <tile id="52" type="wall stone-old"/>
 <tile id="53" type="wall stone-portrait"/>
 <tile id="54" type="wall stone-rough"/>
 <tile id="55" type="wall stone-sign"/>
 <tile id="56" type="wall stone-slimy"/>
 <tile id="57" type="wall stone-torch"/>
 <tile id="58" type="wall stone"/>
 <tile id="59" type="wall tile-crest"/>
 <tile id="60" type="wall tile-skull"/>
 <tile id="61" type="wall tile"/>
 <tile id="62" type="wall window"/>
 <tile id="63" type="wall wood-crest"/>
 <tile id="64" type="wall wood-portrait"/>
 <tile id="65" type="wall wood-shield"/>
 <tile id="66" type="wall wood"/>
 <tile id="67" type="grate bars"/>
 <tile id="68" type="floor floor-carpet"/>
 <tile id="69" type="floor floor-checker"/>
 <tile id="70" type="floor floor-cobble"/>
 <tile id="71" type="floor floor-concrete"/>
 <tile id="72" type="floor floor-dirt"/>
 <tile id="73" type="floor floor-flagstone"/>
 <tile id="74" type="floor floor-grass"/>
 <tile id="75" type="floor floor-planks"/>
 <tile id="76" type="floor floor-snow"/>
 <tile id="77" type="floor floor-steel"/>
 <tile id="78" type="ceiling ceiling-beams"/>
 <tile id="79" type="ceiling ceiling-cave"/>
 <tile id="80" type="ceiling ceiling-coffered"/>
 <tile id="81" type="ceiling ceiling-plaster"/>
 <tile id="82" type="ceiling ceiling-steel"/>
 <tile id="83" type="ceiling ceiling-stone"/>
 <tile id="84" type="turn east"/>
 <tile id="85" type="turn north-east"/>
 <tile id="86" type="turn north"/>
 <tile id="87" type="turn north-west"/>
 <tile id="88" type="turn west"/>
 <tile id="89" type="turn south-west"/>
 <tile id="90" type="turn south"/>
 <tile id="91" type="turn south-east"/>
 <tile id="92" type="guard north"/>
 <tile id="93" type="guard east"/>
 <tile id="94" type="guard south"/>
 <tile id="95" type="guard west"/>
 <tile id="96" type="guard north patrol"/>
 <tile id="97" type="guard east patrol"/>
 <tile id="98" type="guard south patrol"/>
 <tile id="99" type="guard west patrol"/>
 <tile id="100" type="officer north"/>
 <tile id="101" type="officer east"/>
 <tile id="102" type="officer south"/>
 <tile id="103" type="officer west"/>
 <tile id="104" type="officer north patrol"/>
 <tile id="105" type="officer east patrol"/>
 <tile id="106" type="officer south patrol"/>
 <tile id="107" type="officer west patrol"/>
 <tile id="108" type="trooper north"/>
 <tile id="109" type="trooper east"/>
 <tile id="110" type="trooper south"/>
 <tile id="111" type="trooper west"/>
 <tile id="112" type="trooper north patrol"/>
 <tile id="113" type="trooper east patrol"/>
 <tile id="114" type="trooper south patrol"/>
 <tile id="115" type="trooper west patrol"/>
 <tile id="116" type="mutant north"/>
 <tile id="117" type="mutant east"/>
 <tile id="118" type="mutant south"/>
 <tile id="119" type="mutant west"/>
 <tile id="120" type="mutant north patrol"/>
 <tile id="121" type="mutant east patrol"/>
 <tile id="122" type="mutant south patrol"/>
 <tile id="123" type="mutant west patrol"/>
 <tile id="124" type="dog north"/>
 <tile id="125" type="dog east"/>
 <tile id="126" type="dog south"/>
 <tile id="127" type="dog west"/>
 <tile id="128" type="dog north patrol"/>
 <tile id="129" type="dog east patrol"/>
 <tile id="130" type="dog south patrol"/>
 <tile id="131" type="dog west patrol"/>
 <tile id="132" type="red-wraith"/>
 <tile id="133" type="orange-wraith"/>
 <tile id="134" type="pink-wraith"/>
 <tile id="135" type="blue-wraith"/>
 <tile id="136" type="warden"/>
 <tile id="137" type="huntress"/>
 <tile id="138" type="surgeon"/>
 <tile id="139" type="bombardier"/>
 <tile id="140" type="general"/>
 <tile id="141" type="pyromancer"/>
 <tile id="142" type="juggernaut"/>
 <tile id="143" type="tyrant"/>
 <tile id="144" type="dead-guard"/>
 <tile id="145" type="puddle"/>
 <tile id="146" type="drum"/>
 <tile id="147" type="dining-table"/>
 <tile id="148" type="floor-lamp"/>
 <tile id="149" type="chandelier"/>
 <tile id="150" type="hanging-skeleton"/>
 <tile id="151" type="dog-food"/>
 <tile id="152" type="pillar"/>
 <tile id="153" type="tree"/>
 <tile id="154" type="skeleton"/>
 <tile id="155" type="basin"/>
 <tile id="156" type="dry-plant"/>
 <tile id="157" type="urn"/>
 <tile id="158" type="table"/>
 <tile id="159" type="ceiling-lamp"/>
 <tile id="160" type="utensils"/>
 <tile id="161" type="armour"/>
 <tile id="162" type="cage"/>
 <tile id="163" type="cage-skeleton"/>
 <tile id="164" type="bone-heap"/>
 <tile id="165" type="gold-key"/>
 <tile id="166" type="silver-key"/>
 <tile id="167" type="bed"/>
 <tile id="168" type="basket"/>
 <tile id="169" type="meal"/>
 <tile id="170" type="first-aid"/>
 <tile id="171" type="clip"/>
 <tile id="172" type="machine-gun"/>
 <tile id="173" type="chaingun"/>
 <tile id="174" type="amulet"/>
 <tile id="175" type="chalice"/>
 <tile id="176" type="chest"/>
 <tile id="177" type="crown"/>
 <tile id="178" type="life-orb"/>
 <tile id="179" type="gore"/>
 <tile id="180" type="barrel"/>
 <tile id="181" type="well"/>
 <tile id="182" type="dry-well"/>
 <tile id="183" type="blood-pool"/>
 <tile id="184" type="flag"/>
 <tile id="185" type="signpost"/>
 <tile id="186" type="bones"/>
 <tile id="187" type="skull"/>
 <tile id="188" type="ribs"/>
 <tile id="189" type="pots"/>
 <tile id="190" type="stove"/>
 <tile id="191" type="spear-rack"/>
 <tile id="192" type="vines"/>
 <tile id="193" type="empty-clip"/>
 <tile id="194" type="used-clip"/>
 <tile id="195" type="brazier"/>
 <tile id="196" type="candelabra"/>
 <tile id="197" type="lantern"/>
 <tile id="198" type="crate"/>
</tileset>
