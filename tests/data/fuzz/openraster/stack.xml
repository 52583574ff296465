<image w="4" h="3"><stack><stack name="g" opacity="0.5"><layer name="a" src="a.png" x="-1" y="2"/></stack>
<layer name="a" src="a.png" visibility="hidden" composite-op="svg:multiply"/><layer src="a.png" x="2"/></stack></image>
