<tileset name="sheet" tilewidth="14" tileheight="12" tilecount="4" columns="2" margin="1" spacing="2" tilerendersize="grid" fillmode="preserve-aspect-fit">
<tileoffset x="-2" y="3"/><grid orientation="isometric" width="2" height="2"/><image source="sheet.png" trans="ff00ff" width="40" height="40"/>
<terraintypes><terrain name="t" tile="0"/></terraintypes>
<tile id="0" terrain="0,,0,0" probability="0.5"><properties><property name="name" value="bog"/><property name="cost" type="float" value="2.5"/><property name="color" type="color" value="#ff102030"/><property name="blocks_sight" type="bool" value="true"/></properties>
<animation><frame tileid="1" duration="100"/></animation></tile>
<wangsets><wangset name="w" type="corner" tile="-1"><wangcolor name="c" color="#ff0000" tile="-1" probability="1"/><wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/></wangset></wangsets>
</tileset>
